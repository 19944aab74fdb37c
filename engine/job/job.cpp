#include "engine/job/job.h"

#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

template <class Test>
std::optional<size_t> lastBefore(std::span<const Step> steps, const Step& step, const Test& test) {
    for (auto position = static_cast<size_t>(&step - steps.data()); step.input() != nullptr && position > 0;
         --position) {
        if (test(steps[position - 1])) {
            return position - 1;
        }
    }
    return std::nullopt;
}

bool hasPath(const std::vector<PathTemplate>& paths, const PathTemplate& file, const JobDate& day) {
    return std::ranges::any_of(
        paths, [&](const PathTemplate& path) { return normalPath(path, day) == normalPath(file, day); });
}

} // namespace

Path normalPath(const PathTemplate& path, const JobDate& day) {
    return caseFolded(normalised(toPath(path.expand({.day = day}))));
}

Job Job::withParams(const Params& given) const {
    for (const auto& [key, value] : given) {
        if (!params.contains(key)) {
            std::vector<std::string> names;
            std::ranges::transform(params, std::back_inserter(names), &Params::value_type::first);
            throw UsageError(phrase("The job %1 has no param \"%2\". %3", name, key, suggestion(key, names)));
        }
    }
    Job planned = given == givenParams || !replan ? *this : replan(given);
    planned.isFiled = isFiled;
    planned.timetable = timetable;
    return planned;
}

Job Job::asIn(const std::optional<Run>& run) const {
    Params given = run ? run->givenParams : Params{};
    std::erase_if(given, [this](const auto& param) { return !params.contains(param.first); });
    try {
        return withParams(given);
    } catch (const UsageError&) {
        return *this; // The date then shows as changed.
    }
}

std::optional<size_t> Job::writerOfInput(const Step& step, Date date) const {
    const JobDate day{.job = name, .date = date};
    return lastBefore(steps, step,
                      [&](const Step& earlier) { return hasPath(earlier.outputs(), step.input()->path, day); });
}

std::optional<size_t> Job::providerOfInput(const Step& step, Date date) const {
    const JobDate day{.job = name, .date = date};
    const auto makesIt = [&](const Step& earlier) { return hasPath(earlier.filesMade(), step.input()->path, day); };
    const std::optional<size_t> writer = writerOfInput(step, date);
    const std::optional<size_t> exact = writer ? writer : lastBefore(steps, step, makesIt);
    return exact ? exact : lastBefore(steps, step, [](const Step& earlier) { return earlier.uses().anything; });
}

bool Job::mayMakeBefore(const Step& step, const PathTemplate& file, Date date) const {
    const JobDate day{.job = name, .date = date};
    return std::any_of(steps.data(), &step, [&](const Step& earlier) {
        return earlier.uses().anything || hasPath(earlier.filesMade(), file, day);
    });
}

bool Job::readsOutput(const PathTemplate& output, Date date) const {
    const JobDate day{.job = name, .date = date};
    return std::ranges::any_of(steps, [&](const Step& step) {
        return step.input() != nullptr && normalPath(step.input()->path, day) == normalPath(output, day);
    });
}

std::vector<Arrival> Job::arrivals() const {
    const JobDate day = anyDay();
    std::vector<PathTemplate> accountedFor;
    bool mayHaveFetched = false;
    std::vector<Arrival> found;
    const auto add = [&](const InputFileSpec& input, bool isLookup) {
        if (!hasPath(accountedFor, input.path, day)) {
            accountedFor.push_back(input.path);
            found.push_back({.input = input, .isLookup = isLookup, .mayBeFetched = mayHaveFetched});
        }
    };
    for (const Step& step : steps) {
        if (step.input() != nullptr) {
            add(*step.input(), false);
        }
        // All else that a step of records reads is for its lookups.
        for (const PathTemplate& file : step.uses().files) {
            add({.path = file}, std::holds_alternative<ChunkPlan>(step.plan));
        }
        std::ranges::move(step.filesMade(), std::back_inserter(accountedFor));
        mayHaveFetched |= step.uses().anything;
    }
    return found;
}

bool Job::hasEffectsBeyondWriters() const {
    return std::ranges::any_of(steps, [](const Step& step) {
        const auto* chunks = std::get_if<ChunkPlan>(&step.plan);
        return chunks == nullptr ||
               std::ranges::count(chunks->processors, ProcessorPlan::Reach::HasEffects, &ProcessorPlan::reach) > 0;
    });
}

bool Job::onlyWritesFiles() const {
    return !hasEffectsBeyondWriters() && std::ranges::none_of(steps, &Step::target);
}

bool Job::readsUntracked() const {
    return std::ranges::any_of(steps, [](const Step& step) {
        const auto* chunks = std::get_if<ChunkPlan>(&step.plan);
        return chunks != nullptr &&
               (step.input() == nullptr ||
                std::ranges::count(chunks->processors, ProcessorPlan::Reach::ReadsMore, &ProcessorPlan::reach) > 0);
    });
}

} // namespace batchdesk
