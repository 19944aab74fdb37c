#include "engine/workspace/day.h"

namespace batchdesk {

bool isInScope(const Day& day, RunScope scope, Date today) {
    switch (day.state) {
    case DayState::Pending: return day.isReadyToRun || day.date < today || (day.date == today && day.inputs.empty());
    case DayState::Missing:
    case DayState::NotExpected: return day.isReadyToRun || (day.state == DayState::Missing && scope != RunScope::NotDone);
    case DayState::Stopped:
    case DayState::Failed:
    case DayState::Interrupted: return scope != RunScope::NotDone;
    case DayState::Done:
    case DayState::DoneWithSkips: return day.hasNewFixes || scope == RunScope::All;
    case DayState::Changed: return scope == RunScope::All;
    case DayState::Running: break;
    }
    return false;
}

} // namespace batchdesk
