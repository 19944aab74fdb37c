#include "engine/scheduler/date_watch.h"

#include "engine/system/phrase.h"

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

/// The end of a sentence if the date's rows would go over those of a later one; otherwise empty.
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
                return phrase("its rows would go over those that %1 has written to %2.", isoDate(later.day.date),
                              table);
            }
        }
    }
    return {};
}

} // namespace

void DateWatch::observe(const Delivery& delivery, Instant now) {
    if (std::exchange(hasFetched_, false) && tried_) {
        tried_->signature = delivery.signature;
    }
    if (std::exchange(signature_, delivery.signature) != delivery.signature || now < changedAt_) {
        restlessSince_ = std::chrono::abs(now - changedAt_) > std::chrono::minutes(10) ? now : restlessSince_;
        changedAt_ = now;
    }
}

/// Where the name is the same every day, only the time at which the file came tells whose it is.
bool DateWatch::mayHaveAnotherDatesFile(const Case& given) const {
    if (!given.inbox.isUndated() || given.delivery.stamp.empty()) {
        return false;
    }
    const Timetable& timetable = given.job.timetable;
    const Instant arrived = arrivedAt(given.delivery);
    if (given.schedule.onArrival && timetable.dateFor(arrived) == given.due.date) {
        return false;
    }
    const Instant slot = given.due.slot.value_or(Instant());
    if (arrived >
        std::max<Instant>(slot + std::chrono::hours(1), timetable.deadlineOf(given.due.date).value_or(slot))) {
        return true;
    }
    // The date before went without a file, and this one came nearer to that date's time.
    const DueDate previous = given.previous.value_or(DueDate{});
    if (!previous.slot || arrived < *previous.slot || arrived - *previous.slot > slot - arrived) {
        return false;
    }
    const std::vector<Run> runs =
        given.workspace.lastRuns(given.job.name, {.first = previous.date, .last = previous.date});
    return !runs.empty() && runs.front().state == DayState::Missing;
}

DueFacts DateWatch::factsOf(const Case& given, const Day& day, bool isAtRest) const {
    const Run last = day.lastRun.value_or(Run{});
    const Seconds ownDoing = given.inbox.mayBeFetched() ? last.duration : Seconds(0);
    const bool wasRefused = retryAt_ != Instant::max();
    const bool mayRun = !isProcessed(day.state) || day.isRepeatable;
    return {.slot = day.isDayOff ? std::nullopt : given.due.slot,
            .runsOnArrival = given.schedule.onArrival,
            .isComplete = given.delivery.isComplete,
            .isFresh = tried_ ? tried_->signature != given.delivery.signature
                              : arrivedAt(given.delivery) > last.startedAt + ownDoing,
            .isUndated = given.inbox.isUndated(),
            .mayBeAnothers = mayHaveAnotherDatesFile(given),
            .hasSecondFile = isAtRest && !mayRun && given.delivery.isComplete && given.schedule.onArrival &&
                             given.inbox.isUndated() &&
                             given.workspace.hasInputFor(given.job, day.date + std::chrono::days(1)),
            .isFarAhead = day.date > given.job.timetable.dateFor(given.now + std::chrono::weeks(1)),
            .wasTried =
                tried_ == ruledOn_ && given.now < retryAt_ && (wasRefused || day.state != DayState::Interrupted),
            .wasCutShort = day.state == DayState::Stopped && wasCutShort(last, given.workspace),
            .interruptions = day.state == DayState::Interrupted ? interruptionsOf(last.day, given.workspace) : 0,
            .overtaking = mayRun ? whyOvertaken(given.job, day.date, given.workspace) : ""};
}

DateWatch::Ruling DateWatch::rule(const Case& given) {
    ruledOn_ = {.signature = given.delivery.signature, .slot = given.due.slot};
    if (finishedWith_ == ruledOn_) {
        return {};
    }
    const Instant settledAt = given.inbox.hasInputs() ? changedAt_ + given.schedule.settle : given.now;
    const bool isAtRest = settledAt <= given.now;
    // A file that is still growing is not worth reading.
    const Day day = given.workspace.days(given.job, {given.due.date}, isAtRest ? Seconds::max() : Seconds(0)).front();
    Ruling ruling{.verdict = judge(day, factsOf(given, day, isAtRest)), .state = day.state};
    const bool rests = ruling.verdict.kind == Verdict::Kind::Rest;
    ruling.awaitsFiles = !rests && (!isAtRest || given.delivery.isBeingWritten());
    if (!isAtRest) {
        ruling.until = settledAt;
    } else if (ruling.awaitsFiles) {
        // Closing a file changes nothing that could be watched.
        ruling.until = given.now + std::chrono::seconds(holdsUpOthers(given.now) ? 1 : 30);
    } else if (given.now < retryAt_) {
        ruling.until = retryAt_;
    }
    const bool isFinished =
        rests && isProcessed(day.state) && day.awaitedJobs.empty() && ruling.until == Instant::max();
    finishedWith_ = isFinished ? std::optional(ruledOn_) : std::nullopt;
    return ruling;
}

} // namespace batchdesk
