#include "engine/workspace/decide.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

const InputFact* findInput(const DayFacts& facts, InputStanding standing) {
    const auto found = std::ranges::find(facts.inputs, standing, &InputFact::standing);
    return found == facts.inputs.end() ? nullptr : &*found;
}

const OutputFact* findOutput(const DayFacts& facts, bool (*test)(const OutputFact&)) {
    const auto found = std::ranges::find_if(facts.outputs, test);
    return found == facts.outputs.end() ? nullptr : &*found;
}

bool isForeign(const OutputFact& output) {
    return output.present && output.namesTheDay && output.maker == Maker::Nobody;
}

Decision refuse(std::string message) {
    return {.action = Action::Refuse, .message = std::move(message)};
}

/// A sentence about the first thing that is not as it was when the day was processed; empty if there is none.
std::string changeIn(const DayFacts& facts) {
    if (!facts.paramChanges.empty()) {
        return joined(facts.paramChanges, " ");
    }
    if (const InputFact* changed = findInput(facts, InputStanding::Changed)) {
        return concat(changed->isNew ? phrase("%1 has arrived since this date was processed.", changed->file)
                                     : phrase("%1 has changed since this date was processed.", changed->file),
                      changed->namesTheDate ? "" : phrase(" If it is now a later date's file, run that date instead."));
    }
    return facts.rerunJobs.empty()
               ? ""
               : phrase("The job %1 has run this date again since it was processed here.", facts.rerunJobs.front());
}

/// On a day off the jobs that it needs have nothing to do either, so there is nothing to wait for.
bool hasNothingToWaitFor(const DayFacts& facts) {
    return facts.isDayOff && facts.lastState == DayState::Pending &&
           std::ranges::all_of(facts.inputs, [](const InputFact& input) { return input.size == 0; });
}

Decision decideToRun(const DayFacts& facts, bool force) {
    if (!facts.awaitedJobs.empty() && hasNothingToWaitFor(facts)) {
        return {.action = Action::NotExpected, .message = phrase("It is a day off.")};
    }
    if (!facts.awaitedJobs.empty()) {
        return refuse(phrase("This job needs %1 to process the date first.", joined(facts.awaitedJobs, " and ")));
    }
    if (!force && !facts.resumeObstacle.empty()) {
        return refuse(
            phrase("%1 Rerun with force (--force) to run the date from its first step.", facts.resumeObstacle));
    }
    const bool resumes = !force && facts.resumeAt;
    const size_t firstStep = resumes ? facts.resumeAt.value_or(0) : 0;
    const auto gone = std::ranges::find_if(facts.inputs, [&](const InputFact& input) {
        return input.standing == InputStanding::Gone && input.step >= firstStep;
    });
    if (gone != facts.inputs.end() && facts.isRepeatable) {
        return refuse(phrase(
            "Nothing was run, as %1 has been loaded and has gone, and nothing new has taken its place.", gone->file));
    }
    if (gone != facts.inputs.end()) {
        return refuse(
            phrase("%1 is gone, cannot be reached, or no longer holds this date's records, so nothing was changed. Put "
                   "back the file that the date was processed from, or a corrected one under the same name.",
                   gone->file));
    }
    const OutputFact* taken =
        findOutput(facts, [](const OutputFact& o) { return o.present && o.maker == Maker::AnotherJob; });
    if (taken != nullptr && !force) {
        return refuse(phrase("%1 was written by the job %2. Give each job its own `path`. Rerun with force (--force) "
                             "to replace the file.",
                             taken->file, taken->makerJob));
    }
    return {.action = resumes ? Action::Resume : Action::Run};
}

/// The outputs that remain are not touched, so the new ones must be sure to agree with them.
Decision decideWhenProcessed(const DayFacts& facts) {
    std::vector<std::string> vanished;
    for (const OutputFact& output : facts.outputs) {
        if (!output.present && output.maker == Maker::ThisDay) {
            vanished.push_back(output.file);
        }
    }
    if (vanished.empty() || !facts.onlyWritesFiles || findInput(facts, InputStanding::Gone) != nullptr) {
        return {.action = Action::AlreadyProcessed,
                .message = phrase("Already processed. Rerun with force (--force) to run it again.")};
    }
    const std::string gone =
        vanished.size() == 1 ? phrase("%1 is gone", vanished.front()) : phrase("%1 are gone", joined(vanished));
    const bool wouldDisagree = facts.mayGiveOtherResults && std::ranges::any_of(facts.outputs, &OutputFact::present);
    const OutputFact* stale =
        findOutput(facts, [](const OutputFact& o) { return o.isIntermediate && o.maker != Maker::ThisDay; });
    if (wouldDisagree || stale != nullptr) {
        return {
            .action = Action::AlreadyProcessed,
            .message = phrase(
                "Already processed. %1, but %2. Rerun with force (--force) to make all of the date's outputs again.",
                gone,
                stale != nullptr ? phrase("%1 has since served another run", stale->file)
                                 : phrase("the job has been edited, or reads what may have changed"))};
    }
    return {.action = Action::RemakeOutputs,
            .message = phrase("The date ran again to make what had gone: %1.", joined(vanished)),
            .outputs = vanished};
}

/// Fixes allow the day's own outputs to be replaced, and no others.
Decision decideWithNewFixes(const DayFacts& facts) {
    const OutputFact* other = findOutput(facts, [](const OutputFact& o) {
        return o.present && !o.isIntermediate && (o.maker == Maker::Nobody || o.maker == Maker::AnotherDate);
    });
    if (other != nullptr) {
        return refuse(phrase("The date has fixes to apply, but %1. Rerun with force (--force) to replace it.",
                             other->maker == Maker::Nobody
                                 ? phrase("%1 was not made by any run", other->file)
                                 : phrase("%1 now holds another date's result", other->file)));
    }
    if (!facts.overtakenTable.empty()) {
        return refuse(phrase("The date has fixes to apply, but another date has since written to %1. Rerun with force "
                             "(--force) to write this date's rows over that.",
                             facts.overtakenTable));
    }
    return decideToRun(facts, false);
}

} // namespace

DayState stateOf(const DayFacts& facts) {
    if (isProcessed(facts.lastState)) {
        return changeIn(facts).empty() ? facts.lastState : DayState::Changed;
    }
    if (facts.lastState != DayState::Running && !facts.wasForced && findOutput(facts, isForeign) != nullptr) {
        return DayState::Done;
    }
    const bool hasNotBegun = facts.lastState == DayState::Pending || facts.lastState == DayState::Missing;
    return hasNotBegun && !facts.awaitedJobs.empty() && !hasNothingToWaitFor(facts) ? DayState::Waiting
                                                                                    : facts.lastState;
}

Resend decideResend(const DayFacts& facts, bool force) {
    const bool isFinished = isProcessed(facts.lastState);
    const bool appliesFixes = facts.hasNewFixes && findInput(facts, InputStanding::Changed) == nullptr;
    if (force) {
        // Force is the way to send what is missing, and must not cost a second sending of all the rest.
        return isFinished && !facts.hasUnsuccessfulRequests ? Resend::All : Resend::Unknown;
    }
    return facts.isRepeatable && !facts.resumeAt && !appliesFixes ? Resend::All : Resend::None;
}

Decision decide(const DayFacts& facts, bool force) {
    if (const InputFact* unreadable = findInput(facts, InputStanding::Unreadable)) {
        return refuse(
            phrase("There is no telling whether the input has changed, so nothing was run. %1", unreadable->problem));
    }
    const DayState state = stateOf(facts);
    if (force || (facts.isRepeatable && isProcessed(facts.lastState)) ||
        (!isProcessed(state) && state != DayState::Changed)) {
        return decideToRun(facts, force);
    }
    if (state == DayState::Changed) {
        return refuse(phrase("%1 Rerun with force (--force) to replace this date's results.", changeIn(facts)));
    }
    if (!isProcessed(facts.lastState)) {
        return {
            .action = Action::AlreadyProcessed,
            .message = phrase(
                "Already processed: %1 exists, though no run here made it. Rerun with force (--force) to replace it.",
                findOutput(facts, isForeign)->file)};
    }
    return facts.hasNewFixes ? decideWithNewFixes(facts) : decideWhenProcessed(facts);
}

} // namespace batchdesk
