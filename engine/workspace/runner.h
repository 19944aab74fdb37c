#pragma once

#include "engine/workspace/premises.h"

namespace batchdesk {

struct RunOptions {
    bool force = false;
    bool dryRun = false;
    /// Whether each date takes the params that were given to its last run, in place of the job's.
    bool keepsParams = false;
    /// Mail and webhooks on states stay queued, for the caller to send with others.
    bool holdsAlerts = false;
    /// Called before each step that reads files, unless it is empty. It may throw Fault and WasStopped.
    std::function<void(const StopFlag&)> awaitInput{};
    /// What the operator has found out about the requests whose outcome is unknown.
    std::optional<RequestLedger::Standing> unknownRequests{};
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
           const Premises& premises);

} // namespace batchdesk
