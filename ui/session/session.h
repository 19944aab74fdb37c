#pragma once

#include "ui/look/badge.h"
#include "ui/session/export_queue.h"
#include "ui/session/run_queue.h"
#include "ui/session/scheduling.h"
#include "ui/session/survey.h"

#include <QTimer>

namespace batchdesk::ui {

/// A date that is running or waiting for its turn.
struct Activity {
    JobDate day;
    RangePlace range{};
    /// Nothing until history shows it under way.
    std::optional<Run> run{};
    /// Another of this window's requests has the turn.
    bool isQueued = false;
};

/// What the window knows of one workspace, kept fresh from history and the disk.
/// A run looks the same here whether this window, a terminal or cron started it.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Path& root);

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const Survey& jobs() const { return jobs_; }
    /// Null if there is none.
    [[nodiscard]] const JobSummary* job(const std::string& name) const;
    /// Of one job or, without a name, of all. Those that are running come first.
    [[nodiscard]] std::vector<Activity> activities(const std::string& job = {}) const;
    /// Whether this window is going to run it for real, or has begun to.
    [[nodiscard]] bool isQueued(const JobDate& day) const {
        return queue_.holds(day, RunMode::Plain) || queue_.holds(day, RunMode::Force);
    }
    [[nodiscard]] Badge badgeOf(const std::string& job, const Day& day) const;
    [[nodiscard]] RunQueue& queue() { return queue_; }
    [[nodiscard]] ExportQueue& exports() { return exports_; }
    [[nodiscard]] Scheduling& scheduling() { return scheduling_; }
    /// Whether any job has a schedule that is not paused.
    [[nodiscard]] bool hasSchedules() const;
    /// Why an alert of the last few days did not get through; empty if all did.
    [[nodiscard]] const QString& alertProblem() const { return alertProblem_; }

    /// Stops whatever the job is running or has queued, wherever it was started.
    void stop(const std::string& job, const std::string& note);
    /// Leaves alone what was started elsewhere.
    void stopOwnRuns(const std::string& note);
    /// Looks now for changes to inputs and job files, as it does every few seconds.
    void glance();
    /// The same, but it takes nothing for granted.
    void refresh();
    /// For a job whose file has just been written. `listed` is called once jobs() has it.
    void expect(const std::string& job, const std::function<void()>& listed);
    /// For work that loads a job: a broken job file is the survey's to report, and any other failure is failed().
    [[nodiscard]] Lane::Failed leaveToSurvey();

    // Three, so that a quick question never waits behind a slow one.
    /// For short reads of history.
    [[nodiscard]] Lane& quickLane() { return quickLane_; }
    /// For what may have to read an input.
    [[nodiscard]] Lane& filesLane() { return filesLane_; }
    /// For what goes through all of a run's skipped lines, or changes them.
    [[nodiscard]] Lane& skipsLane() { return skipsLane_; }

signals:
    void jobsChanged();
    void activitiesChanged();
    /// One of the job's runs has begun or ended, or somebody has made a fix.
    void historyChanged(const std::string& job);
    /// One job's, which were not raised by a run from a window.
    void alerted(const std::vector<batchdesk::Alert>& alerts);
    void alertProblemChanged();
    /// Every few seconds, for whoever shows dates that the survey does not cover.
    void filesMayHaveChanged();
    /// The workspace cannot be read. jobsChanged() follows if it can be again.
    void failed(const batchdesk::ui::Failure& failure);

private:
    struct News;
    class NewsReader;

    void requestStop(const std::string& job, std::optional<Date> date, const std::string& note);
    void watchHistory();
    void takeNews(const News& news);
    void survey();
    void fail(const Failure& failure);

    Folders folders_;
    Survey jobs_;
    std::vector<Run> underWay_;

    QString alertProblem_;

    /// Only the quick lane uses it.
    std::shared_ptr<NewsReader> newsReader_;
    bool hasHadNews_ = false;
    bool isWatching_ = false;
    bool isOpen_ = false;
    std::set<std::string> touched_;

    QTimer historyTimer_;
    QTimer filesTimer_;
    Lane quickLane_;
    Lane filesLane_;
    Lane skipsLane_;
    Lane surveyLane_;
    ExportQueue exports_;
    RunQueue queue_;
    Scheduling scheduling_;
};

} // namespace batchdesk::ui
