#include "engine/scheduler/date_watch.h"

namespace batchdesk {
namespace {

/// A stop that came from nobody is a signal or a closing window.
bool wasCutShort(const Run& run, Workspace& workspace) {
    bool isOurs = false;
    for (const AuditEntry& entry :
         workspace.audit().entries(run.day.job, {.first = run.day.date, .last = run.day.date})) {
        if (entry.run == run.id && entry.action == AuditAction::Stop && !entry.signature.user.empty()) {
            return false;
        }
        isOurs |= entry.run == run.id && entry.signature.channel == Channel::Scheduler;
    }
    return isOurs;
}

int64_t interruptionsOf(const JobDate& day, Workspace& workspace) {
    const std::vector<Run> runs = workspace.runs(
        {.job = day.job, .dates = DateRange{.first = day.date, .last = day.date}, .limit = mostInterruptions});
    return std::ranges::count(runs, RunStatus::Interrupted, &Run::status);
}

/// A sentence if the date's rows would go over those of a later one; otherwise empty.
std::string whyOvertaken(const Job& job, Date date, Workspace& workspace) {
    using enum TargetPlan::Replaces;
    for (const Step& step : job.steps) {
        const TargetPlan* target = step.target();
        if (target == nullptr || (target->replaces != SameKeys && target->replaces != Everything)) {
            continue;
        }
        const std::string table = target->name({.day = {.job = job.name, .date = date}});
        for (const Run& later :
             workspace.lastRuns(job.name, {.first = date + std::chrono::days(1), .last = allDates.last})) {
            if (isProcessed(later.state) && target->name({.day = later.day}) == table) {
                return concat("It was not started, as its rows would go over those that ", isoDate(later.day.date),
                              " has written to ", table, ". Run it by hand if that is right.");
            }
        }
    }
    return {};
}

} // namespace

void DateWatch::observe(const Delivery& delivery, Instant now) {
    if (std::exchange(signature_, delivery.signature) != delivery.signature || now < changedAt_) {
        restlessSince_ = std::chrono::abs(now - changedAt_) > std::chrono::minutes(10) ? now : restlessSince_;
        changedAt_ = now;
    }
}

/// Where the name is the same every day, only the time at which the file came tells whose it is.
bool DateWatch::hasAnotherDatesFile(const Case& given) const {
    if (!given.inbox.isUndated() || given.delivery.files.empty()) {
        return false;
    }
    const Timetable& timetable = given.job.timetable;
    const Instant arrived = arrivedAt(given.delivery);
    if (given.schedule.onArrival && timetable.dateFor(arrived) == given.due.date) {
        return false;
    }
    const Instant slot = given.due.slot.value_or(Instant());
    return arrived >
           std::max<Instant>(slot + std::chrono::hours(1), timetable.deadlineOf(given.due.date).value_or(slot));
}

DueFacts DateWatch::factsOf(const Case& given, const Day& day) const {
    const Run last = day.lastRun.value_or(Run{});
    return {.slot = day.isDayOff ? std::nullopt : given.due.slot,
            .runsOnArrival = given.schedule.onArrival,
            .isComplete = given.delivery.isComplete,
            .isFresh =
                tried_ ? tried_->signature != given.delivery.signature : arrivedAt(given.delivery) > last.startedAt,
            .isUndated = given.inbox.isUndated(),
            .wasCutShort = day.state == DayState::Stopped && wasCutShort(last, given.workspace),
            .interruptions = day.state == DayState::Interrupted ? interruptionsOf(last.day, given.workspace) : 0};
}

DateWatch::Ruling DateWatch::rule(const Case& given) {
    ruledOn_ = {.signature = given.delivery.signature, .slot = given.due.slot};
    if (finishedWith_ == ruledOn_) {
        return {};
    }
    finishedWith_.reset();
    const Instant settledAt = given.inbox.hasInputs() ? changedAt_ + given.schedule.settle : given.now;
    const bool isAtRest = settledAt <= given.now;
    // A file that is still growing is not worth reading.
    const Day day = given.workspace.days(given.job, {given.due.date}, isAtRest ? Seconds::max() : Seconds(0)).front();
    Ruling ruling{
        .verdict = judge(day, factsOf(given, day)), .day = day, .until = isAtRest ? Instant::max() : settledAt};
    if (hasAnotherDatesFile(given)) {
        const bool isLost = ruling.verdict == Verdict::Run && !day.lastRun && given.due.slot;
        ruling.verdict = isLost ? Verdict::GiveUp : Verdict::Rest;
        ruling.reason = "It was not started, as its input has no date in its name, and the file that is there came too "
                        "late to be surely this date's. Run it by hand if it is.";
    } else if (ruling.verdict == Verdict::GiveUp) {
        ruling.reason = concat("It was interrupted ", mostInterruptions, " times in a row, and is not started again.");
    } else if (ruling.verdict == Verdict::Run && tried_ == ruledOn_ && given.now < retryAt_ &&
               day.state != DayState::Interrupted) {
        ruling.verdict = Verdict::Rest;
        ruling.until = std::min(ruling.until, retryAt_);
    } else if (ruling.verdict == Verdict::Run) {
        ruling.reason = whyOvertaken(given.job, day.date, given.workspace);
        ruling.verdict = ruling.reason.empty() ? Verdict::Run : Verdict::GiveUp;
    }
    ruling.awaitsFiles = ruling.verdict != Verdict::Rest && (!isAtRest || given.delivery.isBeingWritten());
    if (ruling.awaitsFiles && isAtRest) {
        // Closing a file changes nothing that could be watched.
        ruling.until = given.now + std::chrono::seconds(holdsUpOthers(given.now) ? 1 : 30);
    }
    if (isAtRest && ruling.verdict == Verdict::Rest && isProcessed(day.state) && day.awaitedJobs.empty() &&
        ruling.until == Instant::max()) {
        finishedWith_ = ruledOn_;
    }
    return ruling;
}

} // namespace batchdesk
