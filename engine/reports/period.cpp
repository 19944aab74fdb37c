#include "engine/reports/period.h"

#include <algorithm>
#include <ranges>

namespace batchdesk {
namespace {

Job loadIfSound(const Workspace& workspace, const std::string& name) {
    try {
        return workspace.jobs().load(name);
    } catch (const UsageError&) {
        return {.name = name};
    }
}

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

bool DayRecord::wentWrong() const {
    using enum DayState;
    return isOverdue || state() == Missing || state() == Failed || state() == Stopped || state() == Interrupted;
}

Period::Period(Workspace& workspace, std::string job, DateRange dates, Date today)
    : job_(std::move(job)),
      dates_(dates),
      today_(today),
      runs_(workspace.lastRuns(job_, {.first = dates.first - usualSpan, .last = dates.last})) {
    requireKnown(workspace, job_);
    const std::vector<std::string> current = workspace.jobs().names();
    std::set<std::string> jobs = job_.empty() ? std::set(current.begin(), current.end()) : std::set{job_};
    for (const Run& run : runs_) {
        if (dates.contains(run.day.date)) {
            jobs.insert(run.day.job);
        }
    }
    for (const std::string& name : jobs) {
        addDays(workspace, name, std::ranges::equal_range(runs_, name, {}, jobOf),
                std::ranges::binary_search(current, name));
    }
}

void Period::requireKnown(Workspace& workspace, const std::string& job) {
    if (!job.empty() && !workspace.latestDate(job)) {
        workspace.jobs().requireKnown(job);
    }
}

void Period::addDays(Workspace& workspace, const std::string& job, std::span<const Run> runs, bool isCurrent) {
    const size_t first = days_.size();
    const auto dayOf = [&](Date date) -> DayRecord& {
        return days_[first + static_cast<size_t>((date - dates_.first).count())];
    };
    const Job filed = isCurrent ? loadIfSound(workspace, job) : Job{.name = job};
    Expectations expectations = workspace.expectationsOf(filed);
    for (Date date = dates_.first; date <= dates_.last; ++date) {
        const bool isInItsLife = date < today_ && (isCurrent || (!runs.empty() && date < runs.back().day.date));
        days_.push_back({.day = {.job = job, .date = date},
                         .isOverdue = filed.timetable.isGiven() ? expectations.isOverdue(date)
                                                                : isInItsLife && !peersOf(date, runs).empty()});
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
        day.isOverdue = false;
        day.oddities = odditiesOf(run, runs);
        day.openSkips = run.counts().skipped;
        if (day.openSkips == 0) {
            continue;
        }
        day.skips = workspace.skipGroupsOf(run.id.value_or(0));
        if (std::ranges::any_of(day.interventions, [](const AuditEntry& entry) { return entry.lines > 0; })) {
            day.openSkips = openSkipsOf(run, workspace.skipsOf(run.id.value_or(0)).fixedGroups());
        }
    }
}

int64_t openSkipsOf(const Run& run, std::span<const SkipGroup> fixed) {
    int64_t open = run.counts().skipped;
    for (const SkipGroup& group : fixed) {
        open -= group.count;
    }
    return open;
}

Seconds wholeDurationOf(const Run& run) {
    Seconds duration = run.duration;
    for (const StepRun& step : run.steps) {
        duration += step.doneIn ? step.duration : Seconds(0);
    }
    return duration;
}

std::vector<Oddity> odditiesOf(const Run& run, Workspace& workspace) {
    if (run.dryRun || !isProcessed(run.outcome())) {
        return {};
    }
    return odditiesOf(run, workspace.lastRuns(run.day.job, {.first = run.day.date - usualSpan, .last = run.day.date}));
}

} // namespace batchdesk
