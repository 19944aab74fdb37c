#include "engine/workspace/expectations.h"

#include "engine/options/dated_files.h"

namespace batchdesk {

Expectations::Expectations(const Job& job, const Premises& premises)
    : job_(job), premises_(premises), now_(premises.environment.clock()) {
    if (job.timetable.isGiven()) {
        progress_ = premises.history.schedule(job.name).progress();
        firstRun_ = premises.history.earliestDate(job.name);
    }
}

Date Expectations::firstDateWithInput() {
    if (!firstInput_) {
        std::set<Date> dates = {allDates.last};
        try {
            for (const Arrival& arrival : job_.arrivals()) {
                if (!arrival.isLookup) {
                    dates.merge(datesWithFiles(arrival.input.path, premises_.folders.root, job_.name));
                }
            }
        } catch (const Fault&) { // NOLINT(bugprone-empty-catch): a run says what is wrong with the path.
        }
        firstInput_ = *dates.begin();
    }
    return *firstInput_;
}

bool Expectations::counts(Date date) {
    const Instant followedSince = progress_ ? progress_->setAt : now_;
    return job_.timetable.calendar.since() || date >= firstRun_.value_or(allDates.last) ||
           job_.timetable.overdueAt(date) > followedSince || date >= firstDateWithInput();
}

bool Expectations::isOverdue(Date date) {
    const std::optional<Instant> overdue = job_.timetable.overdueAt(date);
    return overdue && *overdue <= now_ && counts(date);
}

void Expectations::addTo(Day& day) {
    const Timetable& timetable = job_.timetable;
    day.isDayOff = timetable.calendar.isDayOff(day.date);
    if (progress_ && !isProcessed(day.state) && day.state != DayState::Running) {
        day.whyNotStarted = premises_.history.alerts().whyNotStarted({.job = job_.name, .date = day.date});
    }
    if (day.state != DayState::Pending && day.state != DayState::Waiting && day.state != DayState::Missing) {
        return;
    }
    day.isOverdue = isOverdue(day.date);
    day.deadline = timetable.deadlineOf(day.date);
    if (day.isOverdue && day.deadline) {
        day.state = DayState::Late;
    }
    const std::optional<Schedule>& schedule = timetable.schedule;
    if (!day.lastRun && schedule && schedule->startsRuns() && !(progress_ && progress_->isPaused)) {
        const std::optional<Instant> due = timetable.dueAt(day.date);
        day.plannedAt = schedule->cron && due > now_ ? due : std::nullopt;
        day.isPlanned =
            day.plannedAt || (schedule->onArrival && !day.isReadyToRun && timetable.overdueAt(day.date) > now_);
    }
}

} // namespace batchdesk
