#include "engine/workspace/day.h"

#include <algorithm>

namespace batchdesk {

const Day* findDay(std::span<const Day> days, Date date) {
    const auto found = std::ranges::lower_bound(days, date, {}, &Day::date);
    return found != days.end() && found->date == date ? &*found : nullptr;
}

NextStep nextStepOf(const Day& day, Date today) {
    if (day.needsForce || day.hasNewFixes) {
        return day.needsForce ? NextStep::Force : NextStep::RunWithFixes;
    }
    if (day.isRepeatable && (day.state == DayState::Done || day.state == DayState::Changed ||
                             (day.state == DayState::DoneWithSkips && day.inputs.empty()))) {
        return NextStep::Run;
    }
    if (day.state == DayState::DoneWithSkips) {
        return NextStep::FixLines;
    }
    if (!isInScope(day, RunScope::AlsoFailed, today)) {
        return NextStep::Nothing;
    }
    if (day.wasFixedSinceRun) {
        return NextStep::RunWithFixes;
    }
    if (day.lastRun && day.lastRun->failedOnSkips() && !day.inputs.empty()) {
        return NextStep::FixLines;
    }
    return day.canResume ? NextStep::Resume : NextStep::Run;
}

bool isInScope(const Day& day, RunScope scope, Date today) {
    if (!day.awaitedJobs.empty()) {
        return false;
    }
    switch (day.state) {
    case DayState::Pending:
        return day.isReadyToRun || (!day.isDayOff && (day.date < today || (day.date == today && day.inputs.empty())));
    case DayState::Late: return day.isReadyToRun || !day.lastRun || scope != RunScope::NotDone;
    case DayState::Missing:
    case DayState::NotExpected:
        return day.isReadyToRun || (day.state == DayState::Missing && scope != RunScope::NotDone);
    case DayState::Stopped:
    case DayState::Failed:
    case DayState::Interrupted: return scope != RunScope::NotDone;
    case DayState::Done:
    case DayState::DoneWithSkips: return (day.hasNewFixes && !day.needsForce) || scope == RunScope::All;
    case DayState::Changed: return scope == RunScope::All;
    case DayState::Waiting:
    case DayState::Running: break;
    }
    return false;
}

} // namespace batchdesk
