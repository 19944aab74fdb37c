#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"
#include "engine/workspace/folders.h"

namespace batchdesk {

/// What a workspace takes from the world. Tests pass their own.
struct Environment {
    Clock clock = systemTime;
    std::shared_ptr<Disk> disk = std::make_shared<Disk>();
};

struct RunOptions {
    bool force = false;
    bool dryRun = false;
    Tuning tuning{};
    /// They outlive the run.
    std::vector<Listener*> listeners{};
    /// Raised by the caller to stop, and by the run when it is asked to stop through history.
    std::shared_ptr<StopFlag> stop = std::make_shared<StopFlag>();
};

/// Runs one date of a job if the rules allow it. Whatever happens is in the result; it does not throw.
Run runDay(const Job& job, Date date, const RunOptions& options, const Folders& folders, History& history,
           const Environment& environment);

} // namespace batchdesk
