#include "engine/scheduler/verdict.h"

#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

/// A run that was under way at the time counts for it, so that runs never queue up behind a slow one.
bool isSlotOpen(const Day& day, const DueFacts& facts) {
    return facts.slot && (!day.lastRun || day.lastRun->startedAt + day.lastRun->duration < *facts.slot);
}

bool wantsRun(const Day& day, const DueFacts& facts) {
    if (isProcessed(day.state) || day.state == DayState::Changed) {
        return day.isRepeatable && (isSlotOpen(day, facts) || (facts.runsOnArrival && !day.changedInputs.empty()));
    }
    if (isSlotOpen(day, facts)) {
        return true;
    }
    switch (day.lastRun ? day.lastRun->state : DayState::Pending) {
    case DayState::Interrupted: return facts.interruptions < mostInterruptions;
    case DayState::Stopped: return facts.wasCutShort;
    case DayState::Failed: return facts.isComplete && facts.isFresh;
    default: return facts.isComplete && (!day.lastRun || !facts.isUndated || facts.isFresh);
    }
}

} // namespace

Verdict judge(const Day& day, const DueFacts& facts) {
    using enum Verdict::Kind;
    const auto giveUp = [](std::string_view why) {
        return Verdict{.kind = GiveUp,
                       .message = phrase("It was not started, as %1 Run it by hand if that is right.", why)};
    };
    if (day.state == DayState::Changed && !day.isRepeatable) {
        return {.kind = facts.mayBeAnothers ? Rest : TellOfChange, .message = day.note};
    }
    if (facts.hasSecondFile && !facts.mayBeAnothers) {
        return {
            .kind = TellOfChange,
            .message = phrase(
                "Another file has come since this date was processed. With no date in its name it counts as the next "
                "date's, unless that date's own replaces it. If several come in a day, make the job `repeatable`.")};
    }
    if (day.state == DayState::Running || !day.awaitedJobs.empty()) {
        return {};
    }
    if (!wantsRun(day, facts)) {
        return day.state == DayState::Interrupted
                   ? giveUp(phrase("it was interrupted %1 times in a row.", mostInterruptions))
                   : Verdict{};
    }
    if (facts.mayBeAnothers) {
        return !day.lastRun && facts.slot
                   ? giveUp(phrase(
                         "its input has no date in its name, and came at a time when it could be another date's."))
                   : Verdict{};
    }
    if (facts.isFarAhead) {
        return giveUp(phrase("its date is more than a week ahead."));
    }
    if (facts.wasTried) {
        return {};
    }
    return facts.overtaking.empty() ? Verdict{.kind = Run} : giveUp(facts.overtaking);
}

} // namespace batchdesk
