#pragma once

#include "engine/job/job_folder.h"
#include "engine/workspace/announcer.h"
#include "engine/workspace/day.h"
#include "engine/workspace/expectations.h"
#include "engine/workspace/fixer.h"
#include "engine/workspace/job_files.h"
#include "engine/workspace/pruning.h"
#include "engine/workspace/runner.h"

namespace batchdesk {

/// How far a request to run several dates has got.
struct RangeRun {
    /// In the order of running.
    std::vector<Date> dates;
    /// How many of them have had their turn.
    size_t done = 0;
    bool wasStopped = false;
    /// It obeys the requests to stop that come after this one.
    StopRequestId seenStops = 0;

    [[nodiscard]] RangePlace nextPlace() const {
        return {.position = static_cast<int64_t>(done + 1), .size = std::ssize(dates)};
    }
    [[nodiscard]] bool isOver() const { return wasStopped || done == dates.size(); }
};

/// What becomes of the runs that fell due while a job was paused.
enum class MissedRuns : uint8_t { Leave, CatchUp };

/// The front door of the engine, for the command line and the window alike, so that neither holds a rule about runs.
/// One thread uses it at a time; any number of them, in any processes, may share a folder.
class Workspace {
public:
    /// Throws UsageError if `root` is not a workspace, and Fault if its history cannot be opened.
    explicit Workspace(const Path& root, Catalog catalog = builtInCatalog(), Environment environment = {});

    /// Makes the folders of an empty workspace. What is already there stays.
    static void create(const Path& root);

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const JobFolder& jobs() const { return jobs_; }

    Run run(const Job& job, Date date, const RunOptions& options = {});
    /// Runs each date in turn, oldest first, until one is stopped.
    void run(const Job& job, DateRange dates, const RunOptions& options, const std::function<void(const Run&)>& report);
    /// Runs the next date of a range that is not over, for a caller that has other things to do in between.
    Run runNext(const Job& job, RangeRun& range, const RunOptions& options);
    /// Asks the matching runs and ranges to stop, wherever they are, and returns the runs. It does not wait.
    std::vector<Run> stop(const std::string& job, std::optional<Date> date, const std::string& note = {});

    // These return false if the job already stands so, and throw UsageError if it has no schedule.
    bool pause(const std::string& job, const std::string& note = {}) {
        return setPaused(job, true, MissedRuns::CatchUp, note);
    }
    bool resume(const std::string& job, MissedRuns missed, const std::string& note = {}) {
        return setPaused(job, false, missed, note);
    }
    bool isPaused(const std::string& job) { return schedule(job).progress().value_or(ScheduleProgress{}).isPaused; }

    Pruned prune(const Retention& retention, PruneMode mode, const StopFlag& stop) {
        return batchdesk::prune(retention, mode, premises(), stop);
    }

    // These first close any run whose process has died.

    /// Oldest first. Telling whether an input has changed can mean reading all of it. Once `patience` has run out,
    /// older ones that would need that are taken as unchanged, and a later call carries on with them.
    std::vector<Day> days(const Job& job, const std::set<Date>& dates, Seconds patience = Seconds::max());
    std::vector<Run> runs(const RunFilter& filter);
    /// See History::lastRuns().
    std::vector<Run> lastRuns(const std::string& job, DateRange dates);
    std::vector<Run> runsUnderWay();

    std::optional<Run> findRun(RunId id) { return history_.run(id); }
    std::optional<Date> latestDate(const std::string& job) { return history_.latestDate(job); }
    /// Dates that were left unfinished at any time, and those that have had a problem or a fix lately.
    std::set<Date> troubledDates(const std::string& job, std::chrono::days lately) {
        return history_.troubledDates(job, environment_.clock() - lately);
    }
    /// Where a run of the day has moved the file, or else the file itself.
    std::string placeOf(const JobDate& day, const std::string& file) {
        return history_.whereMoved(day, file).value_or(file);
    }
    /// The files that are there for a step of the job to read on that date, wherever they have been moved.
    std::vector<std::string> inputsOf(const Job& job, const Step& step, Date date);
    /// Whether a run of that date would find the first of the files that the job reads. This can mean reading it.
    bool hasInputFor(const Job& job, Date date);
    std::vector<Load> loadsOf(RunId run) { return history_.inputsOf(run); }
    std::vector<SkipGroup> skipGroupsOf(RunId run) { return history_.skips().groups(run); }
    std::vector<std::string> outputsOf(RunId run) { return history_.publishedBy(run); }
    /// The run that made the file; 0 if none did.
    RunId lastPublisher(const std::string& file) { return history_.lastPublisher(file).value_or(Publisher{}).run; }
    // None of these may outlive the workspace.
    JobFiles jobFiles() { return JobFiles(premises()); }
    AuditTrail audit() { return history_.audit(); }
    AlertStore alerts() { return history_.alerts(); }
    Announcer announcer(Audience audience) { return {premises(), std::move(audience)}; }
    Expectations expectationsOf(const Job& job) { return {job, premises()}; }
    ScheduleStore schedule(const std::string& job) { return history_.schedule(job); }
    LogStore log() { return history_.log(); }
    /// Throws UsageError if there is no such run.
    SkipBrowser skipsOf(RunId run);
    Fixer fixerOf(RunId run, Fixer::Reach reach = Fixer::Reach::EveryStep) {
        return {skipsOf(run), environment_, reach};
    }

    /// For a process that is going to be idle for long.
    void dropCaches() { history_.dropCaches(); }
    /// For several changes to those parts that must be made together.
    void transaction(const std::function<void()>& work) { history_.transaction(work); }
    /// Differs from an earlier result if history has been written since, other than through this object.
    int64_t revision() { return history_.revision(); }

private:
    Premises premises() {
        return {.folders = folders_, .jobs = jobs_, .history = history_, .environment = environment_};
    }
    void settle(const std::vector<Run>& runs);
    Run runNextHoldingAlerts(const Job& job, RangeRun& range, const RunOptions& options);
    /// What did not get through is noted with the run.
    void sendAlerts(const Job& job, const RunOptions& options, Run& run);
    bool setPaused(const std::string& job, bool isPaused, MissedRuns missed, const std::string& note);

    Folders folders_;
    JobFolder jobs_;
    Environment environment_;
    History history_;
};

} // namespace batchdesk
