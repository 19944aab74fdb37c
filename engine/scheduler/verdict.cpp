#include "engine/scheduler/verdict.h"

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
    if (day.state == DayState::Changed && !day.isRepeatable) {
        return Verdict::TellOfChange;
    }
    if (day.state == DayState::Running || !day.awaitedJobs.empty()) {
        return Verdict::Rest;
    }
    if (wantsRun(day, facts)) {
        return Verdict::Run;
    }
    return day.state == DayState::Interrupted ? Verdict::GiveUp : Verdict::Rest;
}

} // namespace batchdesk
