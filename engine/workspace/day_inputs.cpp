#include "engine/workspace/day_inputs.h"

#include "engine/data/format_value.h"
#include "engine/options/file_pattern.h"
#include "engine/readers/text/input_file.h"
#include "engine/system/disk.h"
#include "engine/system/phrase.h"

namespace batchdesk {

namespace fs = std::filesystem;

std::vector<FoundInput> DayInputs::picked(const Step& step) {
    const InputFileSpec& spec = *step.input();
    std::vector<FoundInput> files = finder_.all(step);
    const bool keepsToItsOwn = spec.path.hasWildcard() && !finder_.takesNewArrivals(spec.path, step);
    if (const std::vector<Load> loads = keepsToItsOwn ? lastLoads(step, history_.loads(day_)) : std::vector<Load>();
        !loads.empty()) {
        // Nothing in their names says which date they are for, so a date keeps to those that it has loaded.
        std::vector<Load> vanished;
        std::ranges::copy_if(loads, std::back_inserter(vanished), [this](const Load& load) {
            return sizeOf(load.file) == 0 && !history_.whereMoved(day_, load.file);
        });
        std::erase_if(files, [&](const FoundInput& input) {
            return std::ranges::none_of(loads, [&](const Load& load) { return input.wasReadAs(load.file); }) &&
                   std::ranges::none_of(vanished, [&](const Load& load) { return hasContentOf(input.place, load); });
        });
    } else if (spec.readsSeveral() && !spec.path.namesTheDate()) {
        std::erase_if(files, [&](const FoundInput& input) {
            return input.place == input.name && otherDateLoadedFrom(spec, input.place);
        });
    }
    files.erase(files.begin(), spec.picksLast && !files.empty() ? files.end() - 1 : files.begin());
    if (spec.archive && !finder_.readsAgainAfterMoves(step)) {
        // One that has been loaded, but could not be archived, must not be loaded again.
        dropProcessed(files);
    }
    if (files.empty()) {
        files.push_back({.name = spec.path.expand({.day = day_}), .place = {}});
    }
    return files;
}

void DayInputs::dropProcessed(std::vector<FoundInput>& files) {
    const Run last = history_.lastRun(day_).value_or(Run{});
    const RunId firstUnfinished = isProcessed(last.state) ? INT64_MAX : last.firstAttempt;
    const std::vector<Load> loads = history_.loads(day_);
    std::erase_if(files, [&](const FoundInput& input) {
        return std::ranges::any_of(loads, [&](const Load& load) {
            return load.run < firstUnfinished && load.file == input.place && hasContentOf(input.place, load);
        });
    });
}

std::vector<std::string> DayInputs::of(const Step& step) {
    std::vector<std::string> places;
    std::ranges::transform(picked(step), std::back_inserter(places), &FoundInput::shown);
    return places;
}

std::optional<std::string> DayInputs::movedTo(const PathTemplate& path, const std::string& file,
                                              const Step& step) const {
    return sizeOf(file) > 0 && finder_.takesNewArrivals(path, step) ? std::nullopt : history_.whereMoved(day_, file);
}

InputFact DayInputs::factOf(const Step& step, const std::string& file) const {
    return {.step = static_cast<size_t>(&step - job_.steps.data()),
            .file = file,
            .size = sizeOf(file),
            .namesTheDay = step.input()->path.namesTheDay(),
            .namesTheDate = step.input()->path.namesTheDate()};
}

std::vector<InputFact> DayInputs::inspect(const Step& step, const std::vector<Load>& loads,
                                          const std::optional<Run>& lastRun) {
    const std::vector<Load> last = lastLoads(step, loads);
    const bool wasNotExpected = lastRun && lastRun->decisiveStep().name == step.name &&
                                lastRun->decisiveStep().status == StepStatus::NotExpected;
    std::vector<InputFact> facts;
    try {
        std::vector<FoundInput> files = picked(step);
        const auto isEmpty = [this](const FoundInput& input) { return sizeOf(input.place) == 0; };
        if (!std::ranges::all_of(files, isEmpty)) {
            std::erase_if(files, isEmpty);
        }
        std::ranges::transform(files, std::back_inserter(facts), [&](const FoundInput& input) {
            InputFact fact = factOf(step, input.shown());
            fact.size = input.place.empty() ? 0 : fact.size;
            return fact;
        });
        if (last.empty()) {
            // If so, the day was processed without it.
            facts.front().standing = wasNotExpected && !whyNone(step) ? InputStanding::Changed : InputStanding::Same;
        } else if (step.input()->readsSeveral() && facts.front().size > 0) {
            compareSeveral(step, files, last, facts);
        } else {
            facts.front().standing = compare(step, files.front(), last.front());
        }
    } catch (const Fault& fault) {
        facts = {factOf(step, facts.empty() ? step.input()->path.expand({.day = day_}) : facts.front().file)};
        facts.front().standing = last.empty() && !wasNotExpected ? InputStanding::Same : InputStanding::Unreadable;
        facts.front().problem = fault.what();
    }
    for (InputFact& fact : facts) {
        if (fact.standing == InputStanding::Gone && job_.providerOfInput(step, day_.date)) {
            fact.standing = InputStanding::Same; // A rerun fetches it again.
        }
    }
    return facts;
}

std::vector<Load> DayInputs::lastLoads(const Step& step, const std::vector<Load>& loads) const {
    // Either the step or its path may have been renamed since.
    auto first = std::ranges::find(loads, step.name, &Load::step);
    if (first == loads.end() && !loads.empty()) {
        const FilePattern pattern(step.input()->path.expand({.day = day_}));
        const std::vector<Move> moves = history_.movesOf(day_.date);
        first = std::ranges::find_if(loads, [&](const Load& load) {
            const auto move = std::ranges::find(moves, load.file, &Move::to);
            return pattern.matches(move != moves.end() ? move->from : load.file);
        });
    }
    std::vector<Load> last;
    std::copy_if(first, loads.end(), std::back_inserter(last),
                 [&](const Load& load) { return load.run == first->run && load.step == first->step; });
    return last;
}

bool DayInputs::hasContentOf(const std::string& file, const Load& load) {
    return sizeOf(file) == load.size && fingerprintOf(file).value_or(load.fingerprint) == load.fingerprint;
}

InputStanding DayInputs::compare(const Step& step, const FoundInput& input, const Load& load) {
    const InputFileSpec& spec = *step.input();
    if (sizeOf(input.place) == 0) {
        return InputStanding::Gone;
    }
    if (hasContentOf(input.place, load)) {
        return InputStanding::Same;
    }
    const bool servesAnotherDate =
        !spec.path.namesTheDate() && ((load.file == input.place && history_.wasReusedAfter(day_, input.place)) ||
                                      otherDateLoadedFrom(spec, input.place));
    // The resend has been taken away, and what it superseded is left.
    const FilePattern pattern(spec.path.expand({.day = day_}));
    const bool isOlder = spec.picksLast && !input.wasReadAs(load.file) &&
                         sizeOf(history_.whereMoved(day_, load.file).value_or(load.file)) == 0 &&
                         pattern.orderOf(input.name) < pattern.orderOf(load.file);
    return servesAnotherDate || isOlder ? InputStanding::Gone : InputStanding::Changed;
}

void DayInputs::compareSeveral(const Step& step, std::span<const FoundInput> files, std::vector<Load> loads,
                               std::vector<InputFact>& facts) {
    std::vector<const FoundInput*> changed;
    for (size_t index = 0; index < files.size(); ++index) {
        const FoundInput& input = files[index];
        // By its name first, as that is nearly always the one.
        auto load = std::ranges::find_if(loads, [&](const Load& any) { return input.wasReadAs(any.file); });
        if (load == loads.end() || !hasContentOf(input.place, *load)) {
            load = std::ranges::find_if(loads, [&](const Load& any) {
                return any.size == facts[index].size && hasContentOf(input.place, any);
            });
        }
        if (load != loads.end()) {
            loads.erase(load);
        } else {
            facts[index].standing = InputStanding::Changed;
            facts[index].isNew =
                std::ranges::none_of(loads, [&](const Load& any) { return input.wasReadAs(any.file); });
            changed.push_back(&input);
        }
    }
    const bool mayHaveBeenMoved =
        job_.repeatable && std::ranges::all_of(files, [](const FoundInput& input) { return input.move.to.empty(); });
    for (const Load& load : loads) {
        const bool isReplaced =
            std::ranges::any_of(changed, [&load](const FoundInput* input) { return input->wasReadAs(load.file); });
        if (!isReplaced && !(mayHaveBeenMoved && history_.whereMoved(day_, load.file))) {
            facts.push_back(factOf(step, load.file));
            facts.back().standing = InputStanding::Gone;
        }
    }
}

std::optional<std::string> DayInputs::whyNone(const Step& step) {
    if (step.input() == nullptr) {
        return std::nullopt;
    }
    const PathTemplate& path = step.input()->path;
    const std::vector<FoundInput> files = picked(step);
    const std::string& file = files.front().shown();
    if (const bool hasNone = files.front().place.empty(); hasNone || !pathExists(locate(root_, file))) {
        // An unmounted share looks just like this, and must not pass for a day without a file.
        if (const std::string folder = path.fixedFolder(day_); !pathExists(locate(root_, folder))) {
            throw Fault(phrase("The input folder %1 cannot be reached, so there is no telling whether %2 has arrived. "
                               "Check that the folder exists and its drive is connected.",
                               folder, file));
        }
        if (!hasNone) {
            return phrase("%1 is not there.", file);
        }
        return path.namesTheDate() && !job_.repeatable ? phrase("No file matches %1.", file)
                                                       : phrase("No new file matches %1.", file);
    }
    if (std::error_code error; !fs::is_regular_file(locate(root_, file), error)) {
        throw Fault(phrase("The input %1 is a folder or a device. Give `path` the name of a file.", file));
    }
    if (std::ranges::all_of(files, [this](const FoundInput& any) { return sizeOf(any.place) == 0; })) {
        return phrase("%1 is empty (0 bytes).", file);
    }
    if (!path.namesTheDate() && !job_.makesInputOf(step, day_.date) && !history_.whenMovedTo(file)) {
        if (const std::optional<Date> other = otherDateLoadedFrom(*step.input(), file)) {
            return phrase("%1 is still the file that was loaded for %2.", file, isoDate(*other));
        }
    }
    return std::nullopt;
}

std::optional<Date> DayInputs::otherDateLoadedFrom(const InputFileSpec& spec, const std::string& file) {
    if (spec.path.hasWildcard() && !otherDatesBySize_) {
        otherDatesBySize_ = history_.otherDatesLoaded(day_);
    }
    // Under a `*`, a file that has been renamed or fetched again is still the same file.
    const auto candidates = spec.path.hasWildcard() && otherDatesBySize_
                                ? (*otherDatesBySize_)[sizeOf(file)]
                                : history_.otherDatesLoadedFrom(day_, file, sizeOf(file));
    const auto found = candidates.empty() ? candidates.end()
                                          : candidates.find(fingerprintOf(file).value_or(candidates.begin()->first));
    return found == candidates.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> DayInputs::fingerprintOf(const std::string& file) {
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
