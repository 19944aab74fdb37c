#pragma once

#include "ui/session/lane.h"

#include <QTimer>

namespace batchdesk::ui {

struct JobSummary {
    std::string name;
    std::string description{};
    /// Why the job file cannot be loaded, or empty.
    std::string problem{};
    /// The latest business date that has been run.
    std::optional<Day> latest{};
};

/// What the window knows of one workspace, kept fresh from history, and which day of which job it is looking at.
/// A run looks the same here whether this window, a terminal or cron started it.
class Session : public QObject {
    Q_OBJECT

public:
    /// Without a job or a date, it looks at the first job and at yesterday.
    Session(const Path& root, std::string job, std::optional<Date> date, QObject* parent = nullptr);

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const JobDate& selection() const { return selection_; }
    void select(const JobDate& day);

    [[nodiscard]] const std::vector<JobSummary>& jobs() const { return jobs_; }
    /// Null while there is none.
    [[nodiscard]] const JobSummary* selectedJob() const;
    /// The selected job's recent dates and all that have runs, newest first.
    [[nodiscard]] const std::vector<Day>& days() const { return days_; }
    /// Null until it has been looked up.
    [[nodiscard]] const Day* selectedDay() const;
    /// The selected day's runs, newest first.
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    /// Of every job.
    [[nodiscard]] const std::vector<Run>& runsUnderWay() const { return underWay_; }

    /// Looks at the job files and inputs now; history is watched anyway.
    void refresh();
    /// Without a date, whichever of the job's is running.
    void requestStop(const std::string& job, std::optional<Date> date);
    void loadSkips(RunId run, int64_t first, int64_t count,
                   const std::function<void(const std::vector<SkippedRecord>&)>& done);

signals:
    void selectionChanged();
    void jobsChanged();
    void runsChanged();
    /// The workspace cannot be read. jobsChanged() follows if it can be again.
    void failed(const QString& message);

private:
    void watchHistory();
    [[nodiscard]] auto reportFailure() {
        return [this](const QString& message) { emit failed(message); };
    }

    Folders folders_;
    JobDate selection_;
    std::vector<JobSummary> jobs_;
    std::vector<Day> days_;
    std::vector<Run> runs_;
    std::vector<Run> underWay_;

    /// The newest run of any job when history was last read.
    std::optional<RunId> newestRun_;
    /// Nothing when the next look must not be skipped.
    std::optional<int64_t> revision_;
    bool refreshAgain_ = false;

    QTimer historyTimer_;
    QTimer filesTimer_;
    /// Two, because comparing a large input with its fingerprint must not hold up the progress bar.
    Lane historyLane_;
    Lane filesLane_;
};

} // namespace batchdesk::ui
