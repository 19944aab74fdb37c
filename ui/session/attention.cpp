#include "ui/session/attention.h"

#include <algorithm>

namespace batchdesk::ui {
namespace {

std::optional<Concern> concernOf(const JobSummary& job, const Day& day) {
    if (day.isPlanned) {
        return std::nullopt;
    }
    if (day.isReadyToRun || day.hasNewFixes) {
        return day.isReadyToRun ? Concern::ReadyToRun : Concern::NewFixes;
    }
    const auto ifOverdue = day.isOverdue && !job.isPaused ? std::optional(Concern::NotRun) : std::nullopt;
    switch (day.state) {
    case DayState::Failed: return Concern::Failed;
    case DayState::Interrupted: return Concern::Interrupted;
    case DayState::Late: return Concern::Late;
    case DayState::Missing: return Concern::Missing;
    case DayState::Waiting: return ifOverdue;
    case DayState::Changed: return Concern::Changed;
    case DayState::Stopped: return Concern::Stopped;
    case DayState::DoneWithSkips: return Concern::Skips;
    case DayState::Pending: {
        if (job.hasTimetable) {
            return ifOverdue;
        }
        // Nothing else says on which days a job is due.
        const Day* weekBefore = job.day(day.date - std::chrono::weeks(1));
        const bool wasDue = day.date < job.today && weekBefore != nullptr && isProcessed(weekBefore->state);
        return wasDue ? std::optional(Concern::NotRun) : std::nullopt;
    }
    default: return std::nullopt;
    }
}

} // namespace

Badge Attention::badge(const Session& session) const {
    if (day == nullptr) {
        return Badge::ofBrokenJob();
    }
    return concern == Concern::Unusual ? Badge::ofUnusualDay() : session.badgeOf(job->name, *day);
}

Place Attention::place() const {
    if (concern == Concern::Unusual) {
        return {.screen = Screen::Trends,
                .job = job->name,
                .dates = {.first = std::min(day->date, job->today - std::chrono::days(30)),
                          .last = std::max(day->date, job->today - std::chrono::days(1))}};
    }
    if (!readyDates.empty()) {
        return {
            .screen = Screen::Job, .job = job->name, .dates = {.first = readyDates.front(), .last = readyDates.back()}};
    }
    return day != nullptr ? placeOfCause(job->name, *day)
                          : Place::of(Screen::Job, {.job = job->name, .date = job->today});
}

std::vector<Attention> needingAttention(const Session& session) {
    std::vector<Attention> items;
    for (const auto& job : session.jobs()) {
        if (!job->problem.empty()) {
            items.push_back({.concern = Concern::BrokenJob, .job = job});
        }
        Attention ready{.concern = Concern::ReadyToRun, .job = job};
        for (const Day& day : job->days) {
            const std::optional<Concern> concern =
                session.isQueued({.job = job->name, .date = day.date}) ? std::nullopt : concernOf(*job, day);
            if (isProcessed(day.state) && job->oddities.contains(day.date)) {
                items.push_back({.concern = Concern::Unusual, .job = job, .day = &day});
            }
            if (concern == Concern::ReadyToRun) {
                ready.day = &day;
                ready.readyDates.push_back(day.date);
            } else if (concern) {
                items.push_back({.concern = *concern, .job = job, .day = &day});
            }
        }
        if (ready.day != nullptr) {
            items.push_back(std::move(ready));
        }
    }
    std::ranges::stable_sort(items, {}, [](const Attention& item) {
        return std::pair(item.concern, item.day != nullptr ? -dayNumber(item.day->date) : 0);
    });
    return items;
}

Place placeOfCause(const std::string& job, const Day& day) {
    const JobDate jobDate{.job = job, .date = day.date};
    if (!day.lastRun || day.isReadyToRun || day.state == DayState::Changed || day.state == DayState::Late) {
        return Place::of(Screen::Job, jobDate);
    }
    const bool linesAreTheCause = isProcessed(day.state) || day.lastRun->failedOnSkips();
    return linesAreTheCause ? Place::of(Screen::Skips, jobDate, day.lastRun->id)
                            : Place::of(Screen::Run, jobDate, day.lastRun->id);
}

} // namespace batchdesk::ui
