#pragma once

#include "engine/reports/unusual.h"
#include "engine/workspace/workspace.h"

namespace batchdesk::ui {

struct RunFile {
    enum class Role : uint8_t { Input, Output, ErrorLog };

    Role role = Role::Input;
    /// As the job names it.
    std::string name;
    /// Nothing if it is not there.
    std::optional<uint64_t> size{};
    /// It has been changed or replaced since the run.
    bool isNewer = false;
};

/// All that the Run screen shows.
struct RunFacts {
    Day day;
    /// The date's, newest first.
    std::vector<Run> runs{};
    /// The one on show; nothing if the date has none.
    std::optional<Run> run{};
    /// The names of all the job's steps, if the run has not got through them.
    std::vector<std::string> plannedSteps{};
    std::vector<Oddity> oddities{};
    std::vector<RunFile> files{};
    std::vector<AuditEntry> audit{};
    /// The last run of each date around it, for the chart.
    std::vector<Run> neighbours{};
};

/// Without `run`, of the date's latest.
RunFacts readRunFacts(Workspace& workspace, const JobDate& day, std::optional<RunId> run, DateRange neighbours);

} // namespace batchdesk::ui
