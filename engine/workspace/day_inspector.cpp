#include "engine/workspace/day_inspector.h"

#include "engine/data/format_value.h"
#include "engine/readers/input_file.h"
#include "engine/system/concat.h"
#include "engine/workspace/resumption.h"

#include <algorithm>

namespace batchdesk {

namespace fs = std::filesystem;

namespace {

std::vector<std::string> changesOf(const Params& before, const Params& now) {
    std::vector<std::string> changes;
    for (const auto& [name, value] : now) {
        if (const auto earlier = before.find(name); earlier != before.end() && earlier->second != value) {
            changes.push_back(concat("The param ", name, " was \"", earlier->second,
                                     "\" when this date was processed, and is now \"", value, "\"."));
        }
    }
    return changes;
}

} // namespace

DayFacts DayInspector::facts(const std::optional<Run>& lastRun) {
    DayFacts facts{.isRepeatable = job_.repeatable, .onlyWritesFiles = job_.onlyWritesFiles()};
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
            facts.inputs.push_back(inspectInput(step, step.input()->path, loads, lastRun));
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
        const auto input = std::ranges::find(facts.inputs, position, &InputFact::step);
        return done.position == position && done.status == StepStatus::Completed && done.name == step.name &&
               done.definition == step.definition &&
               (input == facts.inputs.end() || input->standing != InputStanding::Changed) && !hasNewFixes(step, loads);
    };
    size_t kept = 0;
    while (kept < std::min(job_.steps.size(), lastRun.steps.size()) && holds(kept)) {
        ++kept;
    }
    return kept;
}

std::string DayInspector::inputOf(const Step& step) const {
    const PathTemplate& path = step.input()->path;
    const std::string file = path.expand({.day = day_});
    // Each run of a repeatable job has a file of its own.
    const std::optional<std::string> moved = job_.repeatable ? std::nullopt : movedTo(path, file, step);
    return moved && sizeOf(*moved) > 0 ? *moved : file;
}

std::optional<std::string> DayInspector::movedTo(const PathTemplate& path, const std::string& file,
                                                 const Step& step) const {
    // A file that comes again under a dated name is this date's, and under any other the next date's.
    const bool isReplaced = sizeOf(file) > 0 && (path.namesTheDate() || job_.mayMakeBefore(step, path, day_.date));
    return isReplaced ? std::nullopt : history_.whereMoved(day_, file);
}

InputFact DayInspector::inspectInput(const Step& step, const PathTemplate& path, const std::vector<Load>& loads,
                                     const std::optional<Run>& lastRun) {
    InputFact input{.step = static_cast<size_t>(&step - job_.steps.data()),
                    .file = inputOf(step),
                    .namesTheDay = path.namesTheDay(),
                    .namesTheDate = path.namesTheDate()};
    input.size = sizeOf(input.file);
    try {
        if (const Load* load = lastLoad(step, loads)) {
            input.standing = compare(input, *load);
            if (input.standing == InputStanding::Gone && job_.providerOfInput(step, day_.date)) {
                input.standing = InputStanding::Same; // A rerun fetches it again.
            }
        } else if (lastRun && lastRun->decisiveStep().name == step.name &&
                   lastRun->decisiveStep().status == StepStatus::NotExpected && !whyNoInput(step)) {
            input.standing = InputStanding::Changed; // The day was processed without it.
        }
    } catch (const Fault& fault) {
        input.standing = InputStanding::Unreadable;
        input.problem = fault.what();
    }
    return input;
}

const Load* DayInspector::lastLoad(const Step& step, const std::vector<Load>& loads) const {
    // Either the step or its path may have been renamed since.
    auto load = std::ranges::find(loads, step.name, &Load::step);
    if (load == loads.end()) {
        load = std::ranges::find(loads, inputOf(step), &Load::file);
    }
    return load == loads.end() ? nullptr : &*load;
}

bool DayInspector::hasNewFixes(const Step& step, const std::vector<Load>& loads) const {
    const Load* load = fixes_.hasAny(step) ? lastLoad(step, loads) : nullptr;
    const FixedInput* fixed = load != nullptr ? fixes_.find(step, load->fingerprint) : nullptr;
    return fixed != nullptr && fixed->digest != load->fixes;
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
        outlook.hasFixes |= fixes.current.has_value();
        outlook.fixedRun = std::max(outlook.fixedRun, fixes.current ? fixes.current->run : 0);
        if (job_.makesInputOf(step, day_.date)) {
            // It is made anew, so what counts is not what it holds now but whether it will come out the same.
            fixes.lapsing =
                earlierStepsChange ? fixes_.lapsing(step, "", lastLoad(step, loads)) : std::vector<LapsedFixes>();
        }
        std::ranges::move(fixes.lapsing, std::back_inserter(outlook.lapsing));
        earlierStepsChange |= hasNewFixes(step, loads);
    }
    return outlook;
}

DayInspector::StepFixes DayInspector::fixesOf(const Step& step) {
    const std::string file = fixes_.hasAny(step) ? inputOf(step) : "";
    const std::optional<std::string> fingerprint =
        file.empty() || sizeOf(file) == 0 ? std::nullopt : fingerprintOf(file);
    if (!fingerprint) {
        return {};
    }
    const FixedInput* current = fixes_.find(step, *fingerprint);
    const std::vector<Load> loads = history_.loads(day_);
    return {.current = current != nullptr && current->digest.count > 0 ? std::optional(*current) : std::nullopt,
            .lapsing = fixes_.lapsing(step, *fingerprint, lastLoad(step, loads))};
}

InputStanding DayInspector::compare(const InputFact& input, const Load& load) {
    if (input.size == 0) {
        return InputStanding::Gone;
    }
    if (input.size == load.size && fingerprintOf(input.file).value_or(load.fingerprint) == load.fingerprint) {
        return InputStanding::Same;
    }
    const bool servesAnotherDate =
        !input.namesTheDate &&
        ((load.file == input.file && history_.wasReusedAfter(day_, input.file)) || otherDateLoadedFrom(input.file));
    return servesAnotherDate ? InputStanding::Gone : InputStanding::Changed;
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

std::optional<std::string> DayInspector::whyNoInput(const Step& step) {
    if (step.input() == nullptr) {
        return std::nullopt;
    }
    const PathTemplate& path = step.input()->path;
    const std::string file = inputOf(step);
    if (!pathExists(locate(root_, file))) {
        // An unmounted share looks just like this, and must not pass for a day without a file.
        if (const std::string folder = path.fixedFolder(day_); !pathExists(locate(root_, folder))) {
            throw Fault(concat("The input folder ", folder, " cannot be reached, so there is no telling whether ", file,
                               " has arrived. Check that the folder exists and its drive is connected."));
        }
        return concat(file, " is not there.");
    }
    if (std::error_code error; !fs::is_regular_file(locate(root_, file), error)) {
        throw Fault(concat("The input ", file, " is a folder or a device. Give `path` the name of a file."));
    }
    if (sizeOf(file) == 0) {
        return concat(file, " is empty (0 bytes).");
    }
    if (!path.namesTheDate() && !job_.makesInputOf(step, day_.date)) {
        if (const std::optional<Date> other = otherDateLoadedFrom(file)) {
            return concat(file, " is still the file that was loaded for ", isoDate(*other), '.');
        }
    }
    return std::nullopt;
}

std::optional<Date> DayInspector::otherDateLoadedFrom(const std::string& file) {
    const auto candidates = history_.otherDatesLoadedFrom(day_, file, sizeOf(file));
    const auto found = candidates.empty() ? candidates.end() : candidates.find(fingerprintOf(file).value_or(""));
    return found == candidates.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> DayInspector::fingerprintOf(const std::string& file) {
    InputFile input(root_, file);
    std::optional<std::string> known = history_.knownFingerprint(file, input.settledStamp());
    if (known || doubt_ == Doubt::TakeAsSame) {
        return known;
    }
    const InputVersion version = input.finish();
    history_.remember(version);
    return version.fingerprint;
}

} // namespace batchdesk
