#include "engine/workspace/decide.h"

#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk {
namespace {

constexpr std::string_view useForce = "Rerun with force (--force)";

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
        return concat(changed->file, changed->isNew ? " has arrived" : " has changed",
                      " since this date was processed.",
                      changed->namesTheDate ? "" : " If it is now a later date's file, run that date instead.");
    }
    return facts.rerunJobs.empty()
               ? ""
               : concat("The job ", facts.rerunJobs.front(), " has run this date again since it was processed here.");
}

/// On a day off the jobs that it needs have nothing to do either, so there is nothing to wait for.
bool hasNothingToWaitFor(const DayFacts& facts) {
    return facts.isDayOff && facts.lastState == DayState::Pending &&
           std::ranges::all_of(facts.inputs, [](const InputFact& input) { return input.size == 0; });
}

Decision decideToRun(const DayFacts& facts, bool force) {
    if (!facts.awaitedJobs.empty() && hasNothingToWaitFor(facts)) {
        return {.action = Action::NotExpected, .message = "It is a day off."};
    }
    if (!facts.awaitedJobs.empty()) {
        return refuse(concat("This job needs ", joined(facts.awaitedJobs, " and "), " to process the date first."));
    }
    if (!force && !facts.resumeObstacle.empty()) {
        return refuse(concat(facts.resumeObstacle, ' ', useForce, " to run the date from its first step."));
    }
    const bool resumes = !force && facts.resumeAt;
    const size_t firstStep = resumes ? facts.resumeAt.value_or(0) : 0;
    const auto gone = std::ranges::find_if(facts.inputs, [&](const InputFact& input) {
        return input.standing == InputStanding::Gone && input.step >= firstStep;
    });
    if (gone != facts.inputs.end() && facts.isRepeatable) {
        return refuse(concat("Nothing was run, as ", gone->file,
                             " has been loaded and has gone, and nothing new has taken its place."));
    }
    if (gone != facts.inputs.end()) {
        return refuse(concat(gone->file,
                             " is gone, cannot be reached, or no longer holds this date's records, so nothing "
                             "was changed. Put back the file that the date was processed from, or a corrected one "
                             "under the same name."));
    }
    const OutputFact* taken =
        findOutput(facts, [](const OutputFact& o) { return o.present && o.maker == Maker::AnotherJob; });
    if (taken != nullptr && !force) {
        return refuse(concat(taken->file, " was written by the job ", taken->makerJob,
                             ". Give each job its own `path`. ", useForce, " to replace the file."));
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
                .message = concat("Already processed. ", useForce, " to run it again.")};
    }
    const std::string gone = concat(joined(vanished), vanished.size() == 1 ? " is gone" : " are gone");
    const bool wouldDisagree = facts.mayGiveOtherResults && std::ranges::any_of(facts.outputs, &OutputFact::present);
    const OutputFact* stale =
        findOutput(facts, [](const OutputFact& o) { return o.isIntermediate && o.maker != Maker::ThisDay; });
    if (wouldDisagree || stale != nullptr) {
        return {.action = Action::AlreadyProcessed,
                .message = concat("Already processed. ", gone, ", but ",
                                  stale != nullptr ? stale->file + " has since served another run"
                                                   : "the job has been edited, or reads what may have changed",
                                  ". ", useForce, " to make all of the date's outputs again.")};
    }
    return {.action = Action::RemakeOutputs,
            .message = concat("The date ran again to make what had gone: ", joined(vanished), '.'),
            .outputs = vanished};
}

/// Fixes allow the day's own outputs to be replaced, and no others.
Decision decideWithNewFixes(const DayFacts& facts) {
    const OutputFact* other = findOutput(facts, [](const OutputFact& o) {
        return o.present && !o.isIntermediate && (o.maker == Maker::Nobody || o.maker == Maker::AnotherDate);
    });
    if (other != nullptr) {
        return refuse(
            concat("The date has fixes to apply, but ", other->file,
                   other->maker == Maker::Nobody ? " was not made by any run. " : " now holds another date's result. ",
                   useForce, " to replace it."));
    }
    if (!facts.overtakenTable.empty()) {
        return refuse(concat("The date has fixes to apply, but another date has since written to ",
                             facts.overtakenTable, ". ", useForce, " to write this date's rows over that."));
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
            concat("There is no telling whether the input has changed, so nothing was run. ", unreadable->problem));
    }
    const DayState state = stateOf(facts);
    if (force || (facts.isRepeatable && isProcessed(facts.lastState)) ||
        (!isProcessed(state) && state != DayState::Changed)) {
        return decideToRun(facts, force);
    }
    if (state == DayState::Changed) {
        return refuse(concat(changeIn(facts), ' ', useForce, " to replace this date's results."));
    }
    if (!isProcessed(facts.lastState)) {
        return {.action = Action::AlreadyProcessed,
                .message = concat("Already processed: ", findOutput(facts, isForeign)->file,
                                  " exists, though no run here made it. ", useForce, " to replace it.")};
    }
    return facts.hasNewFixes ? decideWithNewFixes(facts) : decideWhenProcessed(facts);
}

} // namespace batchdesk
