#pragma once

#include "engine/database/sqlite.h"
#include "engine/pipeline/journal.h"

#include <set>

namespace batchdesk {

struct RunFilter {
    /// Empty for every job.
    std::string job{};
    std::optional<DateRange> dates{};
    bool includeDryRuns = true;
    /// The newest this many.
    int64_t limit = INT64_MAX;
};

/// What has been run in a workspace. One thread uses it at a time; any number of them, in any processes, may share
/// the file. Failures throw Fault.
class History {
public:
    explicit History(const Path& folder);

    /// Newest first.
    std::vector<Run> runs(const RunFilter& filter);
    std::optional<Run> run(RunId id);
    /// Those stored as running, whether or not their process is alive.
    std::vector<Run> runsUnderWay();
    /// The one that the day's state comes from: the newest that is not a dry run.
    std::optional<Run> lastRun(const JobDate& day);
    std::set<Date> datesWithRuns(const std::string& job);

    int64_t skipCount(RunId run);
    /// Up to `count` of them in input order, from number `first`, which counts from 0.
    std::vector<SkippedRecord> skips(RunId run, int64_t first, int64_t count);
    std::vector<StagedOutput> outputs(RunId run, size_t step);

    /// The fingerprints of what was read the last time that the day was processed.
    std::set<std::string> processedInputs(const JobDate& day);
    /// Another date of this job that was last loaded from this very content of `file`.
    std::optional<Date> otherDateLoadedFrom(const JobDate& day, const std::string& file,
                                            const std::string& fingerprint);
    /// Whether `file` was last loaded for a date other than this one.
    bool wasReusedAfter(const JobDate& day, const std::string& file);
    /// Whether any run has published `file`.
    bool knowsOutput(const std::string& file);
    bool wasPublishedFor(const JobDate& day, const std::string& file);

    std::optional<std::string> knownFingerprint(const std::string& file, const std::string& stamp);
    void remember(const InputVersion& input);

    void requestStop(RunId run);
    /// Closes a run whose process died. Its unfinished step, if it has one, ends as `lastStep`.
    void markInterrupted(RunId run, StepStatus lastStep, std::string_view message);

    /// Differs from an earlier result if somebody else has written since.
    int64_t revision();

private:
    template <class... Values>
    std::vector<Run> selectRuns(std::string_view condition, const Values&... values);

    sqlite::Database database_;
};

} // namespace batchdesk
