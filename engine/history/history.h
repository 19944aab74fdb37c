#pragma once

#include "engine/history/alert_store.h"
#include "engine/history/fix_store.h"
#include "engine/history/log_store.h"
#include "engine/history/pruner.h"
#include "engine/history/request_store.h"
#include "engine/history/schedule_store.h"

#include <set>

namespace batchdesk {

struct RunFilter {
    /// Empty for every job.
    std::string job{};
    std::optional<DateRange> dates{};
    /// The newest this many.
    int64_t limit = INT64_MAX;
};

/// What a step read.
struct Load {
    RunId run = 0;
    std::string step{};
    std::string file{};
    uint64_t size = 0;
    std::string fingerprint{};
    FixDigest fixes{};
};

struct Move {
    std::string from;
    std::string to;
    Instant at{};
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
    /// The last real run of each date, by job and then by date. An empty `job` means all of them.
    std::vector<Run> lastRuns(const std::string& job, DateRange dates);
    std::optional<Run> run(RunId id);
    /// Those stored as running, whether or not their process is alive.
    std::vector<Run> runsUnderWay();
    /// Those, and the ones with a step whose outputs are not all in place yet.
    std::vector<Run> unsettledRuns();
    /// The one that the day's state comes from: the newest that is not a dry run.
    std::optional<Run> lastRun(const JobDate& day);
    // Of the business dates that have had a real run.
    std::optional<Date> earliestDate(const std::string& job);
    std::optional<Date> latestDate(const std::string& job);
    /// 0 if there is none.
    RunId newestRun();
    /// Dates that were left unfinished at any time, and those that have had a problem or a fix since then.
    std::set<Date> troubledDates(const std::string& job, Instant since);

    /// Whether or not their steps completed.
    std::vector<Load> inputsOf(RunId run);
    std::vector<std::string> publishedBy(RunId run);
    std::vector<StagedOutput> outputs(RunId run, size_t step);

    /// Whether the day has had a forced run, other than one that found no input.
    bool wasForced(const JobDate& day);
    /// Job::version when a run of the day last completed a step; empty if none has.
    std::string jobVersionOf(const JobDate& day);
    /// By completed steps, newest first.
    std::vector<Load> loads(const JobDate& day);
    /// The job's other dates that were last loaded from `file` when it had this size, by its fingerprint then.
    std::map<std::string, Date> otherDatesLoadedFrom(const JobDate& day, const std::string& file, uint64_t size);
    /// The same for any file of any step, by size.
    std::map<uint64_t, std::map<std::string, Date>> otherDatesLoaded(const JobDate& day);
    /// Whether the job last loaded `file` for a date other than this one.
    bool wasReusedAfter(const JobDate& day, const std::string& file);
    std::optional<Publisher> lastPublisher(const std::string& file);

    /// The files that had this content when a completed step of the job read them.
    std::vector<std::string> filesLoadedWith(const std::string& job, const std::string& fingerprint);
    void noteMove(const JobDate& day, const std::string& from, const std::string& to, Instant now);
    std::optional<Instant> whenMovedTo(const std::string& file);
    /// Whether a step of that name has taken effect for another date of the job since that run.
    bool wasDoneForAnotherDate(const JobDate& day, const std::string& step, RunId after);
    /// Where a run of the day last set out to move the file.
    std::optional<std::string> whereMoved(const JobDate& day, const std::string& file);
    /// All that any job's runs of the date have set out to make, oldest first.
    std::vector<Move> movesOf(Date date);

    std::optional<std::string> knownFingerprint(const std::string& file, const std::string& stamp);
    void remember(const InputVersion& input);

    bool hasRunsOf(const std::string& job);
    /// All that it has of one job goes over to a name of which it has no runs.
    void renameJob(const std::string& from, const std::string& to);

    // The other parts of history. They must not outlive this.
    AuditTrail audit() { return AuditTrail(database_); }
    SkipStore skips() { return SkipStore(database_); }
    FixStore fixes() { return FixStore(database_); }
    AlertStore alerts() { return AlertStore(database_); }
    ScheduleStore schedule(const std::string& job) { return {database_, job}; }
    HistoryPruner pruner(const StopFlag& stop) { return {database_, stop}; }
    LogStore log() { return LogStore(database_); }
    RequestStore requests(const JobDate& day, RunId run = 0) { return {database_, day, run}; }
    void transaction(const std::function<void()>& work) { database_.transaction(work); }

    void dropCaches() { database_.execute("PRAGMA shrink_memory"); }

    // For a run that has ended without saying so, or without finishing a publication.
    void setStepStatus(RunId run, size_t step, StepStatus status);
    void markInterrupted(RunId run, std::string_view message);

    /// Differs from an earlier result if somebody else has written since.
    int64_t revision();

private:
    template <class... Values>
    std::vector<Run> selectRuns(std::string_view condition, const Values&... values);

    std::optional<Date> firstDateBy(std::string_view order, const std::string& job);

    sqlite::Database database_;
};

} // namespace batchdesk
