#include "engine/scheduler/scheduler.h"

#include "engine/hooks/hook_runner.h"
#include "engine/system/secrets.h"
#include "engine/workspace/run_text.h"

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

std::vector<bool> whichUseDatabase(const Job& job) {
    std::vector<bool> uses;
    std::ranges::transform(job.steps, std::back_inserter(uses), &Step::usesDatabase);
    return uses;
}

} // namespace

Scheduler::OwnRun::OwnRun(JobWatch::Turn turn, const Scheduler& scheduler)
    : job(turn.job.name),
      stepsUseDatabase(whichUseDatabase(turn.job)),
      work(
          [turn = std::move(turn), &scheduler, stop = stop] {
              const auto& makeListener = scheduler.observer_.makeListener;
              const std::unique_ptr<Listener> listener = makeListener ? makeListener() : std::make_unique<Listener>();
              try {
                  return scheduler.openAnother().run(
                      turn.job, turn.date,
                      {.keepsParams = true, .holdsAlerts = true, .listeners = {listener.get()}, .stop = stop});
              } catch (const std::runtime_error& error) {
                  return Run{.day = {.job = turn.job.name, .date = turn.date},
                             .status = RunStatus::Failed,
                             .state = DayState::Failed,
                             .message = error.what()};
              }
          },
          scheduler.observer_.wake) {}

Scheduler::Scheduler(const Path& root, Catalog catalog, Environment environment, SchedulerObserver observer)
    : environment_(asScheduler(std::move(environment))),
      observer_(std::move(observer)),
      workspace_(root, std::move(catalog), environment_) {
    observer_.wake = observer_.wake ? observer_.wake : [] {};
}

Scheduler::~Scheduler() {
    closing_.raise();
    for (const OwnRun& run : runs_) {
        run.stop->raise();
        say(concat("The scheduler is ending, and stops ", run.job, ". The next one resumes it."));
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
    const bool wasBusy = isBusy();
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
    if (wasBusy && !isBusy()) {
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
    for (auto errand = errands_.begin(); errand != errands_.end();) {
        if (errand->second.isOver()) {
            std::ranges::for_each(errand->second.take(), [this](const std::string& line) { say(line); });
            errand = errands_.erase(errand);
        } else {
            ++errand;
        }
    }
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
            workspace_.schedule(entry.first).forget();
        }
        return isGone;
    });
}

void Scheduler::review(Watched& job, Instant now, bool wasAway) {
    JobWatch& watch = job.watch;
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
               own.stepsUseDatabase.at(run->steps.back().position);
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
    const auto isFree = [this](const std::string& job) {
        return errands_.size() < mostAtOnce && !errands_.contains(job);
    };
    const auto send = [this](const Audience& audience, const std::vector<Notice>& notices, bool delivers) {
        startErrand(audience.job, [this, audience, notices, delivers](Workspace& workspace) {
            Lines lines;
            for (const Notice& notice : notices) {
                const auto add = [&](std::string_view text, LogLevel) {
                    lines.push_back(concat(label(notice.run), ' ', text));
                };
                add(concat(nameOf(notice.state), ": ", notice.run.message), LogLevel::Warning);
                std::ranges::for_each(audience.secrets, secrets::prepare);
                HookRunner(audience.hooks, notice.run, workspace.folders().root, closing_, add).announce(notice.state);
            }
            for (const std::string& problem : delivers ? workspace.announcer(audience).deliver() : Lines()) {
                lines.push_back(concat('[', audience.job, "] ", problem));
            }
            return lines;
        });
    };
    for (auto& [name, job] : jobs_) {
        const auto isOpen = [this](const std::string& any) { return isWorkingOn(any); };
        const bool isOver = job.holdsAlerts && !isOpen(name) && std::ranges::none_of(job.watch.needs(), isOpen);
        const bool delivers = isOver || job.hasUrgentAlerts || std::ranges::count(due, name) > 0;
        if (!(delivers || job.watch.hasNotices()) || !isFree(name)) {
            continue;
        }
        job.holdsAlerts &= !isOver;
        job.hasUrgentAlerts = false;
        if (job.watch.hasNotices() || workspace_.alerts().hasUnsent(name)) {
            send(job.watch.audience(), job.watch.takeNotices(), delivers);
        }
    }
    for (const std::string& name : due) {
        if (!jobs_.contains(name) && isFree(name)) {
            send({.job = name}, {}, true);
        }
    }
}

void Scheduler::pruneDaily(Instant now) {
    if ((prunedAt_ && std::chrono::abs(now - *prunedAt_) < std::chrono::days(1)) || isBusy()) {
        return;
    }
    prunedAt_ = now;
    folders_.forgetUnused(now - std::chrono::days(1));
    try {
        if (const Retention retention = Settings::load(workspace_.folders().root).retention; !retention.keepsAll()) {
            startErrand({}, [this, retention](Workspace& workspace) {
                const Pruned pruned = workspace.prune(retention, PruneMode::Delete, closing_);
                return pruned.isNothing() ? Lines() : Lines{concat("Pruned ", pruned.text(), ", as the settings ask.")};
            });
        }
    } catch (const UsageError& error) {
        say(error.what());
    }
}

void Scheduler::startErrand(const std::string& name, const Errand& errand) {
    const auto work = [this, errand] {
        try {
            Workspace workspace = openAnother();
            return errand(workspace);
        } catch (const std::runtime_error& error) {
            return Lines{error.what()};
        }
    };
    errands_.try_emplace(name, work, observer_.wake);
}

} // namespace batchdesk
