#include "engine/reports/period.h"

#include <algorithm>
#include <ranges>

namespace batchdesk {
namespace {

const std::string& jobOf(const Run& run) {
    return run.day.job;
}

} // namespace

DayState DayRecord::state() const {
    if (run == nullptr) {
        return DayState::Pending;
    }
    return run->status == RunStatus::Running ? DayState::Running : run->state;
}

Period::Period(Workspace& workspace, std::string job, DateRange dates)
    : job_(std::move(job)),
      dates_(dates),
      runs_(workspace.lastRuns(job_, {.first = dates.first - usualSpan, .last = dates.last})) {
    std::set<std::string> jobs;
    for (const Run& run : runs_) {
        if (dates.contains(run.day.date)) {
            jobs.insert(run.day.job);
        }
    }
    if (job_.empty()) {
        std::ranges::copy(workspace.jobs().names(), std::inserter(jobs, jobs.end()));
    } else if (jobs.insert(job_).second && !workspace.latestDate(job_)) {
        workspace.jobs().requireKnown(job_);
    }
    for (const std::string& name : jobs) {
        addDays(workspace, name, std::ranges::equal_range(runs_, name, {}, jobOf));
    }
}

void Period::addDays(Workspace& workspace, const std::string& job, std::span<const Run> runs) {
    const size_t first = days_.size();
    const auto dayOf = [&](Date date) -> DayRecord& {
        return days_[first + static_cast<size_t>((date - dates_.first).count())];
    };
    for (Date date = dates_.first; date <= dates_.last; ++date) {
        days_.push_back({.day = {.job = job, .date = date}});
    }
    std::vector<AuditEntry> entries = workspace.audit().interventions(job, dates_);
    for (AuditEntry& entry : std::views::reverse(entries)) {
        dayOf(entry.day.date).interventions.push_back(std::move(entry));
    }
    for (const Run& run : runs) {
        if (!dates_.contains(run.day.date)) {
            continue;
        }
        DayRecord& day = dayOf(run.day.date);
        day.run = &run;
        day.oddities = odditiesOf(run, runs);
        day.openSkips = run.counts().skipped;
        if (day.openSkips == 0) {
            continue;
        }
        day.skips = workspace.skipGroupsOf(run.id.value_or(0));
        if (std::ranges::any_of(day.interventions, [](const AuditEntry& entry) { return entry.lines > 0; })) {
            for (const SkipGroup& fixed : workspace.skipsOf(run.id.value_or(0)).fixedGroups()) {
                day.openSkips -= fixed.count;
            }
        }
    }
}

} // namespace batchdesk
