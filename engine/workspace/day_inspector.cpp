#include "engine/workspace/day_inspector.h"

#include "engine/data/format_value.h"
#include "engine/readers/input_file.h"
#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk {

namespace fs = std::filesystem;

DayFacts DayInspector::facts(const std::optional<Run>& lastRun) {
    DayFacts facts;
    if (lastRun) {
        facts.lastState = lastRun->state;
        // A forced run that found no input replaced nothing, and speaks for no later run.
        facts.lastRunWasForced =
            lastRun->forced && lastRun->state != DayState::Missing && lastRun->state != DayState::NotExpected;
    }
    if (facts.lastState != DayState::Running) {
        compareInputs(facts);
        lookAtOutputs(facts);
    }
    return facts;
}

void DayInspector::compareInputs(DayFacts& facts) {
    const std::set<std::string> processed = history_.processedInputs(day_);
    for (const Step& step : job_.steps) {
        if (processed.empty() || step.input() == nullptr || job_.makesInputOf(step, day_.date)) {
            continue;
        }
        const InputStanding standing = standingOf(*step.input(), processed);
        facts.inputs = std::max(facts.inputs, standing);
        if (standing == InputStanding::Gone || standing == InputStanding::Changed) {
            (standing == InputStanding::Gone ? facts.goneInput : facts.changedInput) = step.input()->path.expand(day_);
        }
    }
}

InputStanding DayInspector::standingOf(const InputFileSpec& input, const std::set<std::string>& processed) {
    const std::string file = input.path.expand(day_);
    if (!hasContent(file)) {
        return InputStanding::Gone;
    }
    std::string fingerprint;
    try {
        fingerprint = fingerprintOf(file);
    } catch (const Fault&) {
        // It is locked, or still being written. One such file must not hide every other day's state.
        return InputStanding::Gone;
    }
    if (processed.contains(fingerprint)) {
        return InputStanding::Same;
    }
    if (input.path.namesTheDay()) {
        return InputStanding::Changed;
    }
    if (history_.otherDateLoadedFrom(day_, file, fingerprint)) {
        return InputStanding::Gone;
    }
    return history_.wasReusedAfter(day_, file) ? InputStanding::Reused : InputStanding::Changed;
}

void DayInspector::lookAtOutputs(DayFacts& facts) {
    for (const Step& step : job_.steps) {
        for (const PathTemplate& output : step.outputs()) {
            const std::string file = output.expand(day_);
            std::error_code unreachable;
            const fs::file_type type = fs::status(root_ / toPath(file), unreachable).type();
            if (type == fs::file_type::regular) {
                facts.presentOutputs.push_back(file);
                if (output.namesTheDay() && !history_.knowsOutput(file)) {
                    facts.foreignOutput = file;
                }
            } else if (type == fs::file_type::not_found && history_.wasPublishedFor(day_, file)) {
                facts.vanishedOutput = file;
            }
        }
    }
}

std::optional<std::string> DayInspector::whyNoInput(const Step& step) {
    if (step.input() == nullptr) {
        return std::nullopt;
    }
    const PathTemplate& path = step.input()->path;
    const std::string file = path.expand(day_);
    if (!pathExists(root_ / toPath(file))) {
        // An unmounted share looks just like this, and must not pass for a day without a file.
        if (const std::string folder = path.fixedFolder(day_); !pathExists(root_ / toPath(folder))) {
            throw Fault(concat("The input folder ", folder, " cannot be reached, so there is no telling whether ", file,
                               " has arrived. Check that the folder exists and its drive is connected."));
        }
        return concat(file, " is not there.");
    }
    if (!fs::is_regular_file(root_ / toPath(file))) {
        throw Fault(concat("The input ", file, " is a folder or a device. Give `path` the name of a file."));
    }
    if (!hasContent(file)) {
        return concat(file, " is empty (0 bytes).");
    }
    if (!path.namesTheDay() && !job_.makesInputOf(step, day_.date)) {
        if (const std::optional<Date> other = history_.otherDateLoadedFrom(day_, file, fingerprintOf(file))) {
            return concat(file, " is still the file that was loaded for ", isoDate(*other), '.');
        }
    }
    return std::nullopt;
}

bool DayInspector::inputsHaveArrived() const {
    bool anyDated = false;
    for (const Step& step : job_.steps) {
        if (step.input() != nullptr && !job_.makesInputOf(step, day_.date)) {
            anyDated = anyDated || step.input()->path.namesTheDay();
            if (!hasContent(step.input()->path.expand(day_))) {
                return false;
            }
        }
    }
    return anyDated;
}

std::string DayInspector::fingerprintOf(const std::string& file) {
    InputFile input(root_, file);
    if (std::optional<std::string> known = history_.knownFingerprint(file, input.settledStamp())) {
        return *known;
    }
    const InputVersion version = input.finish();
    history_.remember(version);
    return version.fingerprint;
}

bool DayInspector::hasContent(const std::string& file) const {
    std::error_code absent;
    const uintmax_t size = fs::file_size(root_ / toPath(file), absent);
    return !absent && size > 0;
}

} // namespace batchdesk
