#pragma once

#include "ui/session/run_queue.h"

namespace batchdesk::ui {

/// What running some dates of some jobs would do.
struct RunPlan {
    /// The mode and the note are for the caller to fill in.
    std::vector<RunRequest> requests{};
    int64_t dates = 0;
    /// The outputs that would be replaced, and the first of them.
    int64_t outputs = 0;
    std::vector<std::string> firstOutputs{};
    std::vector<LapsedFixes> lapsing{};
    std::vector<WrittenTable> tables{};
    /// A date that has run before would do its tasks and make its requests.
    bool repeatsEffects = false;
};

/// One for each RunScope.
using RunPlans = std::array<RunPlan, 3>;

/// It gives up, with any result, if `stop` is raised.
RunPlans planRuns(Workspace& workspace, const std::vector<std::string>& jobs, DateRange dates, const StopFlag& stop);

} // namespace batchdesk::ui
