#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"
#include "engine/workspace/environment.h"
#include "engine/workspace/folders.h"

namespace batchdesk {

struct RunOptions {
    bool force = false;
    bool dryRun = false;
    /// Why, for the audit trail.
    std::string note{};
    Tuning tuning{};
    /// They outlive the run.
    std::vector<Listener*> listeners{};
    /// Raised by the caller to stop, and by the run when it is asked to stop through history.
    std::shared_ptr<StopFlag> stop = std::make_shared<StopFlag>();
};

/// Runs one date of a job if the rules allow it. Whatever happens is in the result; it does not throw.
/// It obeys the requests to stop that come after `seenStops`.
Run runDay(const Job& job, Date date, RangePlace range, StopRequestId seenStops, const RunOptions& options,
           const Folders& folders, History& history, const Environment& environment);

} // namespace batchdesk
