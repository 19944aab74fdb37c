#pragma once

#include "engine/calendar/timetable.h"
#include "engine/hooks/hook.h"
#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// A file that comes to a job from outside.
struct Arrival {
    InputFileSpec input;
    /// A lookup's goes with a date's records, and says nothing of which dates have come.
    bool isLookup = false;
    /// An earlier command may put it there.
    bool mayBeFetched = false;

    /// A lookup that is the same every day is not waited for: if it is absent, that is a fault for a run to report.
    [[nodiscard]] bool isAwaited() const {
        return !input.optional && !mayBeFetched && (!isLookup || input.path.namesTheDay());
    }
};

/// A job file, checked. It is a value: copies share nothing that changes.
struct Job {
    std::string name;
    std::string description{};
    /// Differs if the file's text does.
    std::string version{};
    std::vector<Step> steps{};
    bool repeatable = false;
    /// Empty unless it has been renamed.
    std::string knownAs{};
    /// Whether it was read from the workspace's folder of jobs, and so may not run once it has gone from there.
    bool isFiled = false;
    std::vector<std::string> needs{};
    std::vector<Hook> hooks{};
    Timetable timetable{};
    /// In bytes; nothing for half of the machine's.
    std::optional<uint64_t> keyMemory{};
    /// The names of those that it uses.
    std::vector<std::string> secrets{};
    /// The values that its steps were planned with, and those of them that are not the file's own.
    Params params{};
    Params givenParams{};
    /// Plans the file again. Empty for a job that has no params.
    std::function<Job(const Params& given)> replan{};

    /// Throws UsageError for a param that the job does not have, or a value that does not suit.
    [[nodiscard]] Job withParams(const Params& given) const;
    /// With the params that were given to `run`, as far as they still suit.
    [[nodiscard]] Job asIn(const std::optional<Run>& run) const;

    /// For comparing paths. Year, month and day all differ, so that different patterns give different names.
    [[nodiscard]] JobDate anyDay() const { return {.job = name, .date = std::chrono::year(2024) / 3 / 15}; }
    /// The position of the step that makes the input of `step`, which is one of this job's, with one of its writers.
    [[nodiscard]] std::optional<size_t> writerOfInput(const Step& step, Date date) const;
    /// The same, or else that of the last task before it that may put its input in place.
    [[nodiscard]] std::optional<size_t> providerOfInput(const Step& step, Date date) const;
    [[nodiscard]] bool makesInputOf(const Step& step, Date date) const { return writerOfInput(step, date).has_value(); }
    /// Whether a step before `step` may make the file, so that one which is there need not have come from outside.
    [[nodiscard]] bool mayMakeBefore(const Step& step, const PathTemplate& file, Date date) const;
    /// Whether a step reads the file that one of the job's writers has at `output`.
    [[nodiscard]] bool readsOutput(const PathTemplate& output, Date date) const;
    [[nodiscard]] std::vector<Arrival> arrivals() const;
    /// Whether it has a task, or a processor that calls out.
    [[nodiscard]] bool hasEffectsBeyondWriters() const;
    [[nodiscard]] bool onlyWritesFiles() const;
    /// Whether its results depend on something that history keeps no fingerprint of, such as a lookup.
    [[nodiscard]] bool readsUntracked() const;
};

/// The same for all spellings of one path.
Path normalPath(const PathTemplate& path, const JobDate& day);

/// The kinds that come with Batchdesk.
Catalog builtInCatalog();

} // namespace batchdesk
