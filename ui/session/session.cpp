#include "ui/session/session.h"

#include "engine/data/qt_date.h"

#include <algorithm>

namespace batchdesk::ui {
namespace {

constexpr std::chrono::milliseconds historyInterval{100};
constexpr std::chrono::seconds filesInterval{3};
constexpr std::chrono::days recentDays{14};
/// After a workspace has been copied, every input must be read again. That is spread over many refreshes.
constexpr Seconds readingPatience{0.2};

struct FilesView {
    std::vector<JobSummary> jobs;
    std::vector<Day> days;
};

FilesView readFiles(Workspace& workspace, const JobDate& selection) {
    const Stopwatch watch;
    FilesView view;
    for (const std::string& name : workspace.jobs().names()) {
        JobSummary& summary = view.jobs.emplace_back(JobSummary{.name = name});
        try {
            const Job job = workspace.jobs().load(name);
            summary.description = job.description;
            if (const std::optional<Date> date = workspace.latestDate(name)) {
                summary.latest = workspace.days(job, {*date}, readingPatience - watch.elapsed()).front();
            }
            if (name == selection.job) {
                std::set<Date> dates = workspace.datesWithRuns(name);
                dates.insert(selection.date);
                for (Date date = today() - recentDays; date <= today(); ++date) {
                    dates.insert(date);
                }
                view.days = workspace.days(job, dates, readingPatience);
                std::ranges::reverse(view.days);
            }
        } catch (const UsageError& error) {
            summary.problem = error.what();
        }
    }
    return view;
}

struct HistoryView {
    int64_t revision = 0;
    std::optional<RunId> newestRun{};
    std::vector<Run> underWay;
    std::vector<Run> runs{};
};

/// Nothing if history is as it was at `seen`.
std::optional<HistoryView> readHistory(Workspace& workspace, const JobDate& selection, std::optional<int64_t> seen) {
    // A process that dies writes nothing, so what is under way has to be looked at every time.
    HistoryView view{.revision = workspace.revision(), .underWay = workspace.runsUnderWay()};
    if (view.revision == seen && view.underWay.empty()) {
        return std::nullopt;
    }
    for (const Run& run : workspace.runs({.limit = 1})) {
        view.newestRun = run.id;
    }
    if (!selection.job.empty()) {
        view.runs =
            workspace.runs({.job = selection.job, .dates = DateRange{.first = selection.date, .last = selection.date}});
    }
    return view;
}

} // namespace

Session::Session(const Path& root, std::string job, std::optional<Date> date, QObject* parent)
    : QObject(parent),
      folders_{.root = root},
      selection_{.job = std::move(job), .date = date.value_or(yesterday())},
      historyLane_(root),
      filesLane_(root) {
    connect(&historyTimer_, &QTimer::timeout, this, &Session::watchHistory);
    connect(&filesTimer_, &QTimer::timeout, this, &Session::refresh);
    filesTimer_.start(filesInterval);
    refresh();
}

void Session::select(const JobDate& day) {
    if (day == selection_) {
        return;
    }
    if (day.job != selection_.job) {
        days_.clear();
    }
    selection_ = day;
    runs_.clear();
    revision_.reset();
    watchHistory();
    if (selectedDay() == nullptr) {
        refresh();
    }
    emit selectionChanged();
}

const JobSummary* Session::selectedJob() const {
    const auto found = std::ranges::find(jobs_, selection_.job, &JobSummary::name);
    return found == jobs_.end() ? nullptr : &*found;
}

const Day* Session::selectedDay() const {
    const auto found = std::ranges::find(days_, selection_.date, &Day::date);
    return found == days_.end() ? nullptr : &*found;
}

void Session::refresh() {
    if (!filesLane_.isIdle()) {
        refreshAgain_ = true;
        return;
    }
    const auto show = [this, job = selection_.job](const FilesView& view) {
        jobs_ = view.jobs;
        if (job == selection_.job) {
            days_ = view.days;
        }
        if (selectedJob() == nullptr) {
            select({.job = jobs_.empty() ? "" : jobs_.front().name, .date = selection_.date});
        }
        if (!historyTimer_.isActive()) {
            historyTimer_.start(historyInterval);
            watchHistory();
        }
        emit jobsChanged();
        if (std::exchange(refreshAgain_, false)) {
            refresh();
        }
    };
    filesLane_.post([selection = selection_](Workspace& workspace) { return readFiles(workspace, selection); }, show,
                    reportFailure());
}

void Session::watchHistory() {
    if (!historyLane_.isIdle()) {
        return;
    }
    const auto show = [this, asked = selection_](const std::optional<HistoryView>& view) {
        if (asked != selection_) {
            watchHistory();
        } else if (view) {
            if (view->newestRun != newestRun_ ||
                !std::ranges::equal(view->underWay, underWay_, {}, &Run::id, &Run::id)) {
                refresh();
            }
            // Closing an interrupted run is this lane's own write, which its revision does not show.
            revision_ = view->underWay.empty() ? std::optional(view->revision) : std::nullopt;
            newestRun_ = view->newestRun;
            underWay_ = view->underWay;
            runs_ = view->runs;
            emit runsChanged();
        }
    };
    const auto pause = [this](const QString& message) {
        historyTimer_.stop();
        emit failed(message);
    };
    historyLane_.post([selection = selection_,
                       seen = revision_](Workspace& workspace) { return readHistory(workspace, selection, seen); },
                      show, pause);
}

void Session::requestStop(const std::string& job, std::optional<Date> date) {
    historyLane_.post([job, date](Workspace& workspace) { return workspace.stop(job, date); }, [](const auto&) {},
                      reportFailure());
}

void Session::loadSkips(RunId run, int64_t first, int64_t count,
                        const std::function<void(const std::vector<SkippedRecord>&)>& done) {
    historyLane_.post([=](Workspace& workspace) { return workspace.skips(run, first, count); }, done, reportFailure());
}

} // namespace batchdesk::ui
