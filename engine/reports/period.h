#pragma once

#include "engine/reports/unusual.h"
#include "engine/workspace/workspace.h"

namespace batchdesk {

/// One job on one date, by its last real run.
struct DayRecord {
    JobDate day;
    /// Null if it has had none. The Period owns it.
    const Run* run = nullptr;
    std::vector<SkipGroup> skips{};
    /// Those that have been neither fixed nor dismissed since.
    int64_t openSkips = 0;
    /// Who forced or fixed it, oldest first.
    std::vector<AuditEntry> interventions{};
    std::vector<Oddity> oddities{};

    [[nodiscard]] DayState state() const;
};

/// What history has of some jobs over some dates. It reads no input.
class Period {
public:
    /// Without `job`, all that are in the workspace or ran for those dates. Throws UsageError for one that is neither.
    Period(Workspace& workspace, std::string job, DateRange dates);
    Period(const Period&) = delete;
    Period& operator=(const Period&) = delete;

    /// Empty for all.
    [[nodiscard]] const std::string& job() const { return job_; }
    [[nodiscard]] DateRange dates() const { return dates_; }
    /// By job, and then by date.
    [[nodiscard]] const std::vector<DayRecord>& days() const { return days_; }

private:
    void addDays(Workspace& workspace, const std::string& job, std::span<const Run> runs);

    std::string job_;
    DateRange dates_;
    std::vector<Run> runs_;
    std::vector<DayRecord> days_;
};

} // namespace batchdesk
