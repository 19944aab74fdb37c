#pragma once

#include "engine/job/job_folder.h"
#include "engine/workspace/runner.h"

namespace batchdesk {

/// How one business date of a job stands.
struct Day {
    Date date;
    DayState state = DayState::Pending;
    /// The last run that was not a dry run.
    std::optional<Run> lastRun{};
    /// What there is to say beyond the last run, such as which input has changed; often empty.
    std::string note{};
    /// It has not run for want of its file, and the file is now there.
    bool isReadyToRun = false;
    std::vector<std::string> inputs{};
    /// Those of the job's outputs for this date that exist, which force would replace.
    std::vector<std::string> outputs{};
};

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
    /// Asks the matching runs and ranges to stop, wherever they are, and returns the runs. It does not wait.
    std::vector<Run> stop(const std::string& job, std::optional<Date> date);

    // These first close any run whose process has died.

    /// Oldest first. Telling whether an input has changed can mean reading all of it. Once `patience` has run out,
    /// older ones that would need that are taken as unchanged, and a later call carries on with them.
    std::vector<Day> days(const Job& job, const std::set<Date>& dates, Seconds patience = Seconds::max());
    std::vector<Run> runs(const RunFilter& filter);
    std::vector<Run> runsUnderWay();

    std::optional<Run> findRun(RunId id) { return history_.run(id); }
    std::optional<Date> latestDate(const std::string& job) { return history_.latestDate(job); }
    std::set<Date> datesWithRuns(const std::string& job) { return history_.datesWithRuns(job); }
    int64_t skipCount(RunId run) { return history_.skipCount(run); }
    std::vector<SkippedRecord> skips(RunId run, int64_t first, int64_t count) {
        return history_.skips(run, first, count);
    }
    /// Differs from an earlier result if history has been written since, other than through this object.
    int64_t revision() { return history_.revision(); }

private:
    void settle(const std::vector<Run>& runs);

    Folders folders_;
    JobFolder jobs_;
    Environment environment_;
    History history_;
};

} // namespace batchdesk
