#include "ui/session/session.h"

#include "engine/workspace/history_watch.h"
#include "ui/look/words.h"

#include <algorithm>

namespace batchdesk::ui {
namespace {

/// Each look redraws the progress, with time that the run would otherwise have.
constexpr std::chrono::milliseconds busyInterval{250};
constexpr std::chrono::milliseconds idleInterval{400};
constexpr std::chrono::seconds filesInterval{3};

} // namespace

struct Session::News {
    HistoryWatch::News runs;
    std::vector<std::vector<Alert>> alerts{};
    std::string alertProblem{};
};

class Session::NewsReader {
public:
    std::optional<News> read(Workspace& workspace) {
        std::optional<HistoryWatch::News> runs = watch_.look(workspace);
        if (!runs) {
            return std::nullopt;
        }
        AlertStore alerts = workspace.alerts();
        const AlertBatch last = alerts.lastBatch();
        return News{.runs = std::move(*runs),
                    .alerts = alerts.desktopBatches(std::exchange(lastBatch_, last).value_or(last), last),
                    .alertProblem = alerts.lastProblem(systemTime() - std::chrono::days(3))};
    }

private:
    HistoryWatch watch_;
    std::optional<AlertBatch> lastBatch_;
};

Session::Session(const Path& root)
    : folders_{.root = root},
      newsReader_(std::make_shared<NewsReader>()),
      quickLane_(root),
      filesLane_(root),
      skipsLane_(root),
      surveyLane_(root),
      exports_(root),
      queue_(root),
      scheduling_(root, filesLane_) {
    historyTimer_.callOnTimeout(this, &Session::watchHistory);
    filesTimer_.callOnTimeout(this, &Session::glance);
    connect(&queue_, &RunQueue::changed, this, [this] {
        watchHistory();
        emit activitiesChanged();
    });
    filesTimer_.start(filesInterval);
    watchHistory();
}

const JobSummary* Session::job(const std::string& name) const {
    const auto found = std::ranges::find(jobs_, name, &JobSummary::name);
    return found == jobs_.end() ? nullptr : found->get();
}

bool Session::hasSchedules() const {
    return std::ranges::any_of(jobs_, [](const auto& job) { return job->schedule && !job->isPaused; });
}

std::vector<Activity> Session::activities(const std::string& job) const {
    std::vector<Activity> activities;
    std::vector<Run> others = underWay_;
    for (const RunQueue::Entry& entry : queue_.entries()) {
        const RangeRun& range = entry.range;
        Activity activity{.day = {.job = entry.report.request.job, .date = range.dates.at(range.done)},
                          .range = range.nextPlace(),
                          .isQueued = !entry.hasTurn};
        if (const auto run = std::ranges::find(others, activity.day, &Run::day); run != others.end() && entry.hasTurn) {
            activity.run = *run;
        }
        // History is read a moment later than the queue moves on, so it may still show the date before.
        std::erase_if(others, [&](const Run& run) {
            const auto begun = std::span(range.dates).first(range.done + (entry.hasTurn ? 1 : 0));
            return run.day.job == activity.day.job && run.range.size == activity.range.size &&
                   std::ranges::binary_search(begun, run.day.date);
        });
        activities.push_back(std::move(activity));
    }
    for (const Run& run : others) {
        activities.push_back({.day = run.day, .range = run.range, .run = run});
    }
    std::erase_if(activities, [&job](const Activity& activity) { return !job.empty() && activity.day.job != job; });
    std::ranges::stable_sort(activities, {}, &Activity::isQueued);
    return activities;
}

Badge Session::badgeOf(const std::string& job, const Day& day) const {
    return Badge::of(day, isQueued({.job = job, .date = day.date}));
}

void Session::stop(const std::string& job, const std::string& note) {
    requestStop(job, std::nullopt, note);
}

void Session::stopOwnRuns(const std::string& note) {
    std::vector<JobDate> days;
    for (const RunQueue::Entry& entry : queue_.entries()) {
        // A range that is between dates answers to the one that it ran last.
        const size_t place = entry.range.done - (entry.hasTurn || entry.range.done == 0 ? 0 : 1);
        days.push_back({.job = entry.report.request.job, .date = entry.range.dates.at(place)});
    }
    for (const JobDate& day : days) {
        requestStop(day.job, day.date, note);
    }
}

void Session::requestStop(const std::string& job, std::optional<Date> date, const std::string& note) {
    // The request goes to history first, so that the run finds there who stopped it and why.
    const auto raise = [flags = queue_.withdraw(job)](const auto&) {
        for (const auto& flag : flags) {
            flag->raise();
        }
    };
    quickLane_.post([job, date, note](Workspace& workspace) { return workspace.stop(job, date, note); }, raise,
                    [this, raise](const Failure& failure) {
                        raise(failure);
                        fail(failure);
                    });
}

void Session::refresh() {
    for (const auto& job : jobs_) {
        touched_.insert(job->name);
    }
    glance();
}

void Session::expect(const std::string& job, const std::function<void()>& listed) {
    auto* waiter = new QObject(this);
    connect(this, &Session::jobsChanged, waiter, [this, job, listed, waiter] {
        if (this->job(job) != nullptr) {
            disconnect(waiter);
            waiter->deleteLater();
            listed();
        }
    });
    touched_.insert(job);
    refresh();
}

void Session::glance() {
    hasHadNews_ ? survey() : watchHistory();
    if (isOpen_) {
        scheduling_.refresh();
    }
    emit filesMayHaveChanged();
}

Lane::Failed Session::leaveToSurvey() {
    return [this](const Failure& failure) { failure.isRefusal ? survey() : fail(failure); };
}

void Session::watchHistory() {
    if (std::exchange(isWatching_, true)) {
        return;
    }
    const auto read = [reader = newsReader_](Workspace& workspace) { return reader->read(workspace); };
    const auto take = [this](const std::optional<News>& news) {
        isWatching_ = false;
        if (news) {
            takeNews(*news);
        }
        historyTimer_.start(underWay_.empty() && queue_.entries().empty() ? idleInterval : busyInterval);
    };
    quickLane_.post(read, take, [this](const Failure& failure) {
        isWatching_ = false;
        historyTimer_.start(filesInterval);
        fail(failure);
    });
}

void Session::takeNews(const News& news) {
    std::set<std::string> touched = news.runs.touched;
    underWay_ = news.runs.underWay;
    for (const auto& job : jobs_) {
        // Its dates stop waiting, or turn out changed, with those of the jobs that it needs.
        if (std::ranges::any_of(job->needs,
                                [&touched](const std::string& needed) { return touched.contains(needed); })) {
            touched.insert(job->name);
        }
    }
    for (const std::vector<Alert>& alerts : news.alerts) {
        touched.insert(alerts.front().day.job);
    }
    const bool isFirst = !std::exchange(hasHadNews_, true);
    touched_.insert(touched.begin(), touched.end());
    if (isFirst || !touched.empty()) {
        survey();
    }
    emit activitiesChanged();
    for (const std::string& job : touched) {
        emit historyChanged(job);
    }
    for (const std::vector<Alert>& alerts : news.alerts) {
        emit alerted(alerts);
    }
    if (const QString problem = Words::message(news.alertProblem); std::exchange(alertProblem_, problem) != problem) {
        emit alertProblemChanged();
    }
}

void Session::survey() {
    if (!surveyLane_.isIdle()) {
        return;
    }
    // The first one reads no input, so that the window is of use at once however large they are.
    const auto read = [earlier = jobs_, touched = std::exchange(touched_, {}),
                       patience = isOpen_ ? readingPatience : Seconds(0)](Workspace& workspace) {
        return surveyJobs(workspace, earlier, touched, patience);
    };
    const auto take = [this](const Survey& jobs) {
        const bool isFirst = !std::exchange(isOpen_, true);
        if (std::exchange(jobs_, jobs) != jobs || isFirst) {
            emit jobsChanged();
        }
        if (isFirst) {
            scheduling_.refresh();
        }
        if (isFirst || !touched_.empty()) {
            survey();
        }
    };
    surveyLane_.post(read, take, [this](const Failure& failure) { fail(failure); });
}

void Session::fail(const Failure& failure) {
    isOpen_ = false;
    for (const auto& job : jobs_) {
        touched_.insert(job->name);
    }
    emit failed(failure);
}

} // namespace batchdesk::ui
