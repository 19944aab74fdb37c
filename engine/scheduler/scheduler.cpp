#include "engine/scheduler/scheduler.h"

#include "engine/scheduler/late_comers.h"
#include "engine/system/phrase.h"

#include <ranges>

namespace batchdesk {
namespace {

/// Looks that are further apart than this had a sleep between them.
constexpr std::chrono::minutes longestBlink{2};
/// Each run uses every core, so they take turns; but a long one does not hold up the others beyond this.
constexpr Seconds longestTurn{30};
constexpr size_t mostAtOnce = 4;

Environment asScheduler(Environment environment) {
    environment.channel = Channel::Scheduler;
    return environment;
}

std::set<size_t> databaseStepsOf(const Job& job) {
    std::set<size_t> positions;
    for (size_t position = 0; position < job.steps.size(); ++position) {
        if (job.steps[position].usesDatabase()) {
            positions.insert(position);
        }
    }
    return positions;
}

} // namespace

Scheduler::OwnRun::OwnRun(JobWatch::Turn turn, const Scheduler& scheduler)
    : job(turn.job.name),
      databaseSteps(databaseStepsOf(turn.job)),
      work([turn = std::move(turn), &scheduler, stop = stop] { return scheduler.carryOut(turn, stop); },
           scheduler.observer_.wake) {}

Run Scheduler::carryOut(JobWatch::Turn turn, const std::shared_ptr<StopFlag>& stop) const {
    try {
        Workspace workspace = openAnother();
        const std::unique_ptr<Listener> listener =
            observer_.makeListener ? observer_.makeListener() : std::make_unique<Listener>();
        const auto awaitInput = [&](const StopFlag& flag) {
            awaitLateComers(turn.job, workspace.folders().root, turn.date, turn.delivery, flag);
        };
        return workspace.run(turn.job, turn.date,
                             {.keepsParams = true,
                              .holdsAlerts = true,
                              .awaitInput = awaitInput,
                              .listeners = {listener.get()},
                              .stop = stop});
    } catch (const std::exception& error) {
        return {.day = {.job = turn.job.name, .date = turn.date},
                .status = RunStatus::Failed,
                .state = DayState::Failed,
                .message = error.what()};
    }
}

Scheduler::Scheduler(const Path& root, Catalog catalog, Environment environment, SchedulerObserver observer)
    : environment_(asScheduler(std::move(environment))),
      observer_(std::move(observer)),
      workspace_(root, std::move(catalog), environment_),
      courier_([this] { return openAnother(); }, observer_.wake) {}

Scheduler::~Scheduler() {
    for (const OwnRun& run : runs_) {
        run.stop->raise();
        say(phrase("The scheduler is ending, and stops %1. The next one resumes it.", run.job));
    }
}

Workspace Scheduler::openAnother() const {
    return Workspace(workspace_.folders().root, workspace_.jobs().catalog(), environment_);
}

void Scheduler::say(const std::string& line) const {
    if (observer_.said) {
        observer_.said(line);
    }
}

void Scheduler::look() {
    const Instant now = environment_.clock();
    const bool wasAway = !lookedAt_ || now - *lookedAt_ > longestBlink;
    hasAllocated_ |= isBusy();
    collectEnded(now);
    const std::optional<HistoryWatch::News> news = history_.look(workspace_);
    if (news) {
        underWay_ = news->underWay;
    }
    listJobs(now);
    std::vector<Watched*> inTurn;
    for (auto& [name, job] : jobs_) {
        wasAway ? job.watch.noteAbsence() : job.watch.noteNews(news ? news->touched : std::set<std::string>());
        inTurn.push_back(&job);
    }
    // One job's backlog must not keep the others waiting.
    std::ranges::rotate(inTurn, inTurn.begin() + std::distance(jobs_.begin(), jobs_.upper_bound(lastStarted_)));
    for (Watched* job : inTurn) {
        if (!job->goneSince && (job->watch.needsReview(now) || (job->watch.isReady() && mayStart(job->watch)))) {
            review(*job, now, wasAway);
        }
    }
    sendAlerts(now);
    pruneDaily(now);
    lookedAt_ = now;
    if (!isBusy() && std::exchange(hasAllocated_, false)) {
        workspace_.dropCaches();
        os::returnFreeMemory();
    }
}

void Scheduler::collectEnded(Instant now) {
    for (auto own = runs_.begin(); own != runs_.end();) {
        if (!own->work.isOver()) {
            ++own;
            continue;
        }
        const Run run = own->work.take();
        own = runs_.erase(own);
        if (observer_.ended) {
            observer_.ended(run);
        }
        if (const auto job = jobs_.find(run.day.job); job != jobs_.end()) {
            job->second.holdsAlerts = true;
            job->second.watch.noteEnded(run, now);
        }
    }
    std::ranges::for_each(courier_.collect(now), [this](const std::string& line) { say(line); });
}

void Scheduler::listJobs(Instant now) {
    const size_t version = folders_.versionOf(toUtf8(JobFolder::locatedIn(workspace_.folders().root)), now);
    if (jobsVersion_ != version) {
        const std::vector<std::string> names = workspace_.jobs().names();
        jobsVersion_ = version;
        for (const std::string& name : names) {
            jobs_.emplace(name, Watched{.watch = JobWatch(name, workspace_, folders_)});
        }
        for (auto& [name, job] : jobs_) {
            job.goneSince =
                std::ranges::binary_search(names, name) ? std::nullopt : std::optional(job.goneSince.value_or(now));
        }
    }
    // Some editors take a file away for a moment as they save it.
    std::erase_if(jobs_, [&](const auto& entry) {
        const bool isGone = entry.second.goneSince && now - *entry.second.goneSince > std::chrono::minutes(1);
        if (isGone) {
            workspace_.schedule(entry.first).forgetUnlessPaused();
        }
        return isGone;
    });
}

void Scheduler::review(Watched& job, Instant now, bool wasAway) {
    JobWatch& watch = job.watch;
    hasAllocated_ = true;
    std::optional<JobWatch::Turn> turn = watch.review(now);
    if (std::exchange(job.toldProblem, watch.problem()) != watch.problem() && !watch.problem().empty()) {
        say(watch.problem());
    }
    // What is found on coming back goes into one digest with the catching up.
    job.holdsAlerts |= watch.hasNotices();
    job.hasUrgentAlerts |= watch.hasLateNotice() && !wasAway;
    if (turn && mayStart(watch)) {
        watch.noteBegun(turn->date);
        lastStarted_ = turn->job.name;
        runs_.emplace_back(std::move(*turn), *this);
    }
}

bool Scheduler::mayStart(const JobWatch& watch) const {
    const auto realRunOf = [this](const std::string& job) {
        return std::ranges::find_if(underWay_, [&job](const Run& run) { return run.day.job == job && !run.dryRun; });
    };
    const auto isInTheWay = [&](const OwnRun& own) {
        if (own.job == watch.audience().job || own.age.elapsed() < longestTurn) {
            return true;
        }
        // The second of two loads into one database could wait so long for its lock that it failed.
        const auto run = realRunOf(own.job);
        return watch.usesDatabase() && run != underWay_.end() && !run->steps.empty() &&
               own.databaseSteps.contains(run->steps.back().position);
    };
    return runs_.size() < mostAtOnce && realRunOf(watch.audience().job) == underWay_.end() &&
           std::ranges::none_of(runs_, isInTheWay);
}

bool Scheduler::isWorkingOn(const std::string& job) const {
    const auto watched = jobs_.find(job);
    return std::ranges::count(runs_, job, &OwnRun::job) > 0 ||
           (watched != jobs_.end() && watched->second.watch.hasBacklog());
}

void Scheduler::sendAlerts(Instant now) {
    const std::vector<std::string> due = workspace_.alerts().jobsWithDueAlerts(now);
    for (auto& [name, job] : jobs_) {
        const auto isOpen = [this](const std::string& any) { return isWorkingOn(any); };
        const bool isOver = job.holdsAlerts && !isOpen(name) && std::ranges::none_of(job.watch.needs(), isOpen);
        const bool delivers = isOver || job.hasUrgentAlerts || std::ranges::count(due, name) > 0;
        if (!(delivers || job.watch.hasNotices()) || !courier_.isFreeFor(name, now)) {
            continue;
        }
        job.holdsAlerts &= !isOver;
        job.hasUrgentAlerts = false;
        if (job.watch.hasNotices() || workspace_.alerts().hasUnsent(name)) {
            courier_.tell(job.watch.audience(), job.watch.takeNotices(), delivers);
        }
    }
    for (const std::string& name : due) {
        if (!jobs_.contains(name) && courier_.isFreeFor(name, now)) {
            courier_.tell({.job = name}, {}, true);
        }
    }
}

void Scheduler::pruneDaily(Instant now) {
    if ((prunedAt_ && std::chrono::abs(now - *prunedAt_) < std::chrono::days(1)) || isBusy()) {
        return;
    }
    prunedAt_ = now;
    folders_.forgetUnused(now - std::chrono::days(1));
    courier_.prune();
}

} // namespace batchdesk
