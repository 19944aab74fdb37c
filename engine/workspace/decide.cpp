#include "engine/workspace/decide.h"

#include "engine/system/concat.h"

namespace batchdesk {

DayState stateOf(const DayFacts& facts) {
    if (isProcessed(facts.lastState)) {
        return facts.inputs == InputStanding::Changed ? DayState::Changed : facts.lastState;
    }
    // Whoever forced a run has already agreed to replace the foreign output.
    const bool claimed = facts.lastState == DayState::Running || facts.lastRunWasForced;
    return facts.foreignOutput.empty() || claimed ? facts.lastState : DayState::Done;
}

Decision decide(const DayFacts& facts, bool force) {
    if (force) {
        if (facts.goneInput.empty()) {
            return {};
        }
        return {.action = Action::Refuse,
                .message = concat("The input that this date was processed from, ", facts.goneInput,
                                  ", is gone, so nothing was changed. Put it back to run the date again.")};
    }
    const DayState state = stateOf(facts);
    if (state == DayState::Changed) {
        return {.action = Action::Refuse,
                .message = concat(facts.changedInput, " has changed since this date was processed. Rerun with force "
                                                      "(--force) to replace the earlier results.")};
    }
    if (!isProcessed(state)) {
        return {};
    }
    if (!isProcessed(facts.lastState)) {
        return {.action = Action::AlreadyProcessed,
                .message = concat("Already processed: ", facts.foreignOutput,
                                  " exists, though no run here made it. "
                                  "Rerun with force (--force) to replace it.")};
    }
    if (!facts.vanishedOutput.empty() && facts.inputs == InputStanding::Same) {
        return {.action = Action::RemakeOutputs,
                .message = concat(facts.vanishedOutput, " was gone, so the date ran again.")};
    }
    return {.action = Action::AlreadyProcessed,
            .message = "Already processed. Rerun with force (--force) to run it again."};
}

} // namespace batchdesk
