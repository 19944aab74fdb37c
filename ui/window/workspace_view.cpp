#include "ui/window/workspace_view.h"

#include "ui/days/day_list.h"
#include "ui/jobs/job_list.h"
#include "ui/look/colors.h"
#include "ui/look/desktop.h"
#include "ui/look/words.h"
#include "ui/run/run_page.h"
#include "ui/window/message_page.h"

#include <QPainter>
#include <QSplitter>

namespace batchdesk::ui {
namespace {

class Hairline final : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(contentsRect(), colorOf(Tone::Line)); }
};

/// A side that keeps its width, and a main part that takes the rest.
class Columns final : public QSplitter {
public:
    Columns(QWidget* side, int sideWidth, QWidget* main) {
        setHandleWidth(1);
        setChildrenCollapsible(false);
        addWidget(side);
        addWidget(main);
        setStretchFactor(1, 1);
        setSizes({sideWidth, 1});
    }

protected:
    QSplitterHandle* createHandle() override { return new Hairline(orientation(), this); }
};

} // namespace

WorkspaceView::WorkspaceView(const Path& root, std::string job, std::optional<Date> date, QWidget* parent)
    : QStackedWidget(parent),
      session_(root, std::move(job), date),
      queue_(root),
      workspaceMessage_(new MessagePage),
      jobPages_(new QStackedWidget),
      jobMessage_(new MessagePage) {
    const int letter = fontMetrics().averageCharWidth();
    auto* days = new DayList(session_);
    jobColumns_ = new Columns(days, days->minimumSizeHint().width(), new RunPage(session_, queue_));
    jobPages_->addWidget(jobColumns_);
    jobPages_->addWidget(jobMessage_);
    columns_ = new Columns(new JobList(session_), 34 * letter, jobPages_);
    addWidget(workspaceMessage_);
    addWidget(columns_);
    setFocusProxy(days);

    connect(&session_, &Session::jobsChanged, this, &WorkspaceView::choosePage);
    connect(&session_, &Session::selectionChanged, this, &WorkspaceView::choosePage);
    connect(&session_, &Session::failed, this, [this](const QString& message) {
        workspaceMessage_->setMessage(tr("This folder cannot be opened"), message, tr("Open another workspace…"),
                                      [this] { emit anotherWorkspaceWanted(); });
        setCurrentWidget(workspaceMessage_);
    });
}

WorkspaceView::~WorkspaceView() {
    // They refer to the session and the queue, which as members would otherwise go first.
    delete columns_;
}

void WorkspaceView::choosePage() {
    const auto openJobs = [this] { openOnDesktop(JobFolder::locatedIn(session_.folders().root), this); };
    const JobSummary* job = session_.selectedJob();
    if (job == nullptr) {
        workspaceMessage_->setMessage(
            tr("No jobs yet"),
            tr("Each job is a .toml file in this workspace’s jobs folder. Save one there, and it appears here."),
            tr("Open the jobs folder"), openJobs);
        setCurrentWidget(workspaceMessage_);
        return;
    }
    if (!job->problem.empty()) {
        jobMessage_->setMessage(tr("The job file has a mistake"), qt(job->problem), tr("Open the jobs folder"),
                                openJobs);
    }
    jobPages_->setCurrentWidget(job->problem.empty() ? static_cast<QWidget*>(jobColumns_) : jobMessage_);
    if (currentWidget() != columns_) {
        setCurrentWidget(columns_);
        setFocus();
    }
}

} // namespace batchdesk::ui
