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
    /// It is over and has never run, though its job has processed that weekday in the weeks before.
    bool isOverdue = false;

    [[nodiscard]] DayState state() const;
    /// Whether it has a result that it should not have, or lacks one.
    [[nodiscard]] bool wentWrong() const;
};

/// What history has of some jobs over some dates. It reads no input.
class Period {
public:
    /// Without `job`, all that are in the workspace or ran for those dates. Throws UsageError for one that is neither.
    Period(Workspace& workspace, std::string job, DateRange dates, Date today);
    static void requireKnown(Workspace& workspace, const std::string& job);
    Period(const Period&) = delete;
    Period& operator=(const Period&) = delete;

    /// Empty for all.
    [[nodiscard]] const std::string& job() const { return job_; }
    [[nodiscard]] DateRange dates() const { return dates_; }
    /// By job, and then by date.
    [[nodiscard]] const std::vector<DayRecord>& days() const { return days_; }

private:
    void addDays(Workspace& workspace, const std::string& job, std::span<const Run> runs, bool isCurrent);

    std::string job_;
    DateRange dates_;
    Date today_;
    std::vector<Run> runs_;
    std::vector<DayRecord> days_;
};

/// Of a run's skipped lines, given the groups of those that have been fixed or dismissed since.
int64_t openSkipsOf(const Run& run, std::span<const SkipGroup> fixed);
/// With the steps that it has kept from an earlier attempt, as its counts have them too.
Seconds wholeDurationOf(const Run& run);
std::vector<Oddity> odditiesOf(const Run& run, Workspace& workspace);

} // namespace batchdesk
