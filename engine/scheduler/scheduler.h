#pragma once

#include "engine/scheduler/background.h"
#include "engine/scheduler/job_watch.h"
#include "engine/workspace/history_watch.h"

#include <list>

namespace batchdesk {

/// Hears what a scheduler does. All but the last may be empty.
struct SchedulerObserver {
    // These are called by Scheduler::look().
    std::function<void(const Run&)> ended{};
    /// Anything else that is worth a line in a log.
    std::function<void(const std::string&)> said{};
    /// For each run, whose threads then call it.
    std::function<std::unique_ptr<Listener>()> makeListener{};
    /// From any thread: it is worth looking again at once.
    std::function<void()> wake = [] {};
};

/// Starts a workspace's runs when they are due, and sees that somebody hears when they are not done. It takes the
/// time from the environment's clock. One thread uses it, and a SchedulerService sees that it is the only one.
class Scheduler {
public:
    /// Throws what Workspace does.
    Scheduler(const Path& root, Catalog catalog, Environment environment, SchedulerObserver observer = {});
    /// Stops its runs, and waits for that. The next scheduler resumes them.
    ~Scheduler();
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;

    /// To be called about once a second. It waits for no run, hook or alert. Throws Fault.
    void look();
    /// Whether anything that it has started has yet to be found ended by look().
    [[nodiscard]] bool isBusy() const { return !runs_.empty() || courier_.isBusy(); }

private:
    struct OwnRun {
        OwnRun(JobWatch::Turn turn, const Scheduler& scheduler);

        std::string job;
        std::set<size_t> databaseSteps;
        Stopwatch age;
        std::shared_ptr<StopFlag> stop = std::make_shared<StopFlag>();
        Background<Run> work;
    };
    struct Watched {
        JobWatch watch;
        std::optional<Instant> goneSince{};
        std::string toldProblem{};
        /// Alerts may be waiting for the end of its backlog, or be such as must not.
        bool holdsAlerts = true;
        bool hasUrgentAlerts = false;
    };

    void collectEnded(Instant now);
    void listJobs(Instant now);
    void review(Watched& job, Instant now, bool wasAway);
    [[nodiscard]] bool mayStart(const JobWatch& watch) const;
    [[nodiscard]] bool isWorkingOn(const std::string& job) const;
    void sendAlerts(Instant now);
    void pruneDaily(Instant now);
    [[nodiscard]] Run carryOut(JobWatch::Turn turn, const std::shared_ptr<StopFlag>& stop) const;
    [[nodiscard]] Workspace openAnother() const;
    void say(const std::string& line) const;

    Environment environment_;
    SchedulerObserver observer_;
    Workspace workspace_;
    HistoryWatch history_;
    std::vector<Run> underWay_;
    FolderWatch folders_;
    std::optional<size_t> jobsVersion_;
    std::map<std::string, Watched> jobs_;
    std::string lastStarted_;
    std::optional<Instant> lookedAt_;
    std::optional<Instant> prunedAt_;

    bool hasAllocated_ = false;

    std::list<OwnRun> runs_;
    Courier courier_;
};

} // namespace batchdesk
