#include "engine/workspace/day_inspector.h"

#include "engine/data/format_value.h"
#include "engine/system/phrase.h"
#include "engine/workspace/resumption.h"

#include <algorithm>

namespace batchdesk {

namespace fs = std::filesystem;

namespace {

std::vector<std::string> changesOf(const Params& before, const Params& now) {
    std::vector<std::string> changes;
    for (const auto& [name, value] : now) {
        if (const auto earlier = before.find(name); earlier != before.end() && earlier->second != value) {
            changes.push_back(phrase(R"(The param %1 was "%2" when this date was processed, and is now "%3".)", name,
                                     earlier->second, value));
        }
    }
    return changes;
}

} // namespace

DayFacts DayInspector::facts(const std::optional<Run>& lastRun) {
    DayFacts facts{.isRepeatable = job_.repeatable,
                   .isDayOff = job_.timetable.calendar.isDayOff(day_.date),
                   .onlyWritesFiles = job_.onlyWritesFiles()};
    std::vector<Load> loads;
    if (lastRun) {
        facts.lastState = lastRun->status == RunStatus::Running ? DayState::Running : lastRun->state;
        facts.wasForced = history_.wasForced(day_);
        facts.mayGiveOtherResults = history_.jobVersionOf(day_) != job_.version || job_.readsUntracked();
        facts.paramChanges = changesOf(lastRun->params, job_.params);
        loads = history_.loads(day_);
    }
    for (const Step& step : job_.steps) {
        if (step.input() != nullptr && !job_.makesInputOf(step, day_.date)) {
            std::ranges::move(inputs_.inspect(step, loads, lastRun), std::back_inserter(facts.inputs));
        }
        facts.hasNewFixes |= hasNewFixes(step, loads);
        for (const PathTemplate& output : step.outputs()) {
            facts.outputs.push_back(inspectOutput(output, lastRun ? lastRun->scope() : Scope{.day = day_}));
        }
    }
    // They are new again if the file comes back.
    facts.hasNewFixes &= std::ranges::count(facts.inputs, InputStanding::Gone, &InputFact::standing) == 0;
    inspectNeeds(facts, lastRun);
    if (lastRun) {
        inspectRerun(facts, *lastRun, loads);
    }
    return facts;
}

void DayInspector::inspectRerun(DayFacts& facts, const Run& lastRun, const std::vector<Load>& loads) const {
    const bool isUnfinished = facts.lastState == DayState::Failed || facts.lastState == DayState::Stopped ||
                              facts.lastState == DayState::Interrupted;
    const bool foundNoInput = facts.lastState == DayState::Missing || facts.lastState == DayState::NotExpected;
    if (facts.rerunJobs.empty() && (isUnfinished || (foundNoInput && !job_.repeatable))) {
        const Resumption resumption =
            planResumption(job_, lastRun, unchangedSteps(lastRun, facts, loads), root_, history_);
        facts.resumeAt = isUnfinished || resumption.keptSteps > 0 ? std::optional(resumption.keptSteps) : std::nullopt;
        facts.resumeObstacle = resumption.obstacle;
    }
    if (facts.hasNewFixes) {
        facts.overtakenTable = overtakenTable(job_, lastRun, history_);
    }
    if (job_.hasEffectsBeyondWriters()) {
        facts.hasUnsuccessfulRequests = history_.requests(day_).hasUnsuccessfulSince(lastRun.firstAttempt);
    }
}

void DayInspector::inspectNeeds(DayFacts& facts, const std::optional<Run>& lastRun) const {
    for (const std::string& needed : job_.needs) {
        const std::optional<Run> theirs = history_.lastRun({.job = needed, .date = day_.date});
        if (!theirs || !isProcessed(theirs->state)) {
            facts.awaitedJobs.push_back(needed);
        } else if (lastRun && theirs->firstAttempt > lastRun->firstAttempt) {
            facts.rerunJobs.push_back(needed);
        }
    }
}

size_t DayInspector::unchangedSteps(const Run& lastRun, const DayFacts& facts, const std::vector<Load>& loads) const {
    const auto holds = [&](size_t position) {
        const Step& step = job_.steps[position];
        const StepRun& done = lastRun.steps[position];
        const auto hasChanged = [position](const InputFact& input) {
            return input.step == position && input.standing == InputStanding::Changed;
        };
        return done.position == position && done.status == StepStatus::Completed && done.name == step.name &&
               done.definition == step.definition && std::ranges::none_of(facts.inputs, hasChanged) &&
               !hasNewFixes(step, loads);
    };
    size_t kept = 0;
    while (kept < std::min(job_.steps.size(), lastRun.steps.size()) && holds(kept)) {
        ++kept;
    }
    return kept;
}

bool DayInspector::hasNewFixes(const Step& step, const std::vector<Load>& loads) const {
    return fixes_.hasAny(step) && std::ranges::any_of(inputs_.lastLoads(step, loads), [&](const Load& load) {
               const FixedInput* fixed = fixes_.find(step, load.fingerprint);
               return fixed != nullptr && fixed->digest != load.fixes;
           });
}

DayInspector::FixOutlook DayInspector::fixOutlook(const DayFacts& facts) {
    FixOutlook outlook;
    bool earlierStepsChange = std::ranges::count(facts.inputs, InputStanding::Changed, &InputFact::standing) > 0;
    for (const Step& step : job_.steps) {
        if (!fixes_.hasAny(step)) {
            continue;
        }
        const std::vector<Load> loads = history_.loads(day_);
        StepFixes fixes = fixesOf(step);
        for (const auto& [file, fixed] : fixes.current) {
            outlook.hasFixes = true;
            outlook.fixedRun = std::max(outlook.fixedRun, fixed.run);
        }
        if (job_.makesInputOf(step, day_.date)) {
            // It is made anew, so what counts is not what it holds now but whether it will come out the same.
            fixes.lapsing = earlierStepsChange ? fixes_.lapsing(step, {}, inputs_.lastLoads(step, loads))
                                               : std::vector<LapsedFixes>();
        }
        std::ranges::move(fixes.lapsing, std::back_inserter(outlook.lapsing));
        earlierStepsChange |= hasNewFixes(step, loads);
    }
    return outlook;
}

DayInspector::StepFixes DayInspector::fixesOf(const Step& step) {
    StepFixes fixes;
    std::set<std::string> contents;
    for (const std::string& file : fixes_.hasAny(step) ? inputs_.of(step) : std::vector<std::string>()) {
        if (inputs_.sizeOf(file) == 0) {
            continue;
        }
        const std::optional<std::string> fingerprint = inputs_.fingerprintOf(file);
        if (!fingerprint) {
            return {};
        }
        contents.insert(*fingerprint);
        if (const FixedInput* fixed = fixes_.find(step, *fingerprint); fixed != nullptr && fixed->digest.count > 0) {
            fixes.current.emplace(file, *fixed);
        }
    }
    if (!contents.empty()) {
        fixes.lapsing = fixes_.lapsing(step, contents, inputs_.lastLoads(step, history_.loads(day_)));
    }
    return fixes;
}

OutputFact DayInspector::inspectOutput(const PathTemplate& path, const Scope& scope) {
    OutputFact output{.file = path.expand(scope),
                      .namesTheDay = path.namesTheDay(),
                      .isIntermediate = job_.readsOutput(path, day_.date)};
    std::error_code unreachable;
    output.present = fs::is_regular_file(locateIfPossible(root_, output.file), unreachable);
    if (const std::optional<Publisher> last = history_.lastPublisher(output.file)) {
        const Maker ofThisJob = last->day.date == day_.date ? Maker::ThisDay : Maker::AnotherDate;
        output.maker = last->day.job == day_.job ? ofThisJob : Maker::AnotherJob;
        output.makerJob = last->day.job;
    }
    return output;
}

} // namespace batchdesk
