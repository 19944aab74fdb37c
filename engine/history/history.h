#pragma once

#include "engine/history/store.h"
#include "engine/pipeline/journal.h"

#include <set>

namespace batchdesk {

struct RunFilter {
    /// Empty for every job.
    std::string job{};
    std::optional<DateRange> dates{};
    /// The newest this many.
    int64_t limit = INT64_MAX;
};

/// What a completed step read.
struct Load {
    std::string step;
    std::string file;
    uint64_t size = 0;
    std::string fingerprint;
};

struct Publisher {
    RunId run = 0;
    JobDate day;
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
    /// Those, and the ones with a step whose outputs are not all in place yet.
    std::vector<Run> unsettledRuns();
    /// The one that the day's state comes from: the newest that is not a dry run.
    std::optional<Run> lastRun(const JobDate& day);
    /// The latest business date that has had a real run.
    std::optional<Date> latestDate(const std::string& job);
    std::set<Date> datesWithRuns(const std::string& job);

    int64_t skipCount(RunId run);
    /// Up to `count` of them in input order, from number `first`, which counts from 0.
    std::vector<SkippedRecord> skips(RunId run, int64_t first, int64_t count);
    std::vector<StagedOutput> outputs(RunId run, size_t step);

    /// Whether the day has had a forced run, other than one that found no input.
    bool wasForced(const JobDate& day);
    /// Job::version when a run of the day last completed a step; empty if none has.
    std::string jobVersionOf(const JobDate& day);
    /// Newest first.
    std::vector<Load> loads(const JobDate& day);
    /// The job's other dates that were last loaded from `file` when it had this size, by its fingerprint then.
    std::map<std::string, Date> otherDatesLoadedFrom(const JobDate& day, const std::string& file, uint64_t size);
    /// Whether the job last loaded `file` for a date other than this one.
    bool wasReusedAfter(const JobDate& day, const std::string& file);
    std::optional<Publisher> lastPublisher(const std::string& file);

    std::optional<std::string> knownFingerprint(const std::string& file, const std::string& stamp);
    void remember(const InputVersion& input);

    /// Without a date, for all of them.
    void requestStop(const std::string& job, std::optional<Date> date, Instant now);
    StopRequestId lastStopRequest() { return batchdesk::lastStopRequest(database_); }
    bool stopWasRequested(const JobDate& day, StopRequestId after) {
        return batchdesk::stopWasRequested(database_, day, after);
    }

    // For a run that has ended without saying so, or without finishing a publication.
    void setStepStatus(RunId run, size_t step, StepStatus status);
    void markInterrupted(RunId run, std::string_view message);

    /// Differs from an earlier result if somebody else has written since.
    int64_t revision();

private:
    template <class... Values>
    std::vector<Run> selectRuns(std::string_view condition, const Values&... values);

    sqlite::Database database_;
};

} // namespace batchdesk
