#include "ui/window/workspace_view.h"

#include "ui/job/job_page.h"
#include "ui/look/desktop.h"
#include "ui/look/label.h"
#include "ui/look/panes.h"
#include "ui/look/words.h"
#include "ui/overview/overview_page.h"
#include "ui/parts/message_page.h"
#include "ui/parts/toast.h"
#include "ui/run/run_page.h"
#include "ui/skips/skips_page.h"
#include "ui/window/sidebar.h"

#include <QApplication>
#include <QDialog>
#include <QStackedLayout>
#include <QStackedWidget>
#include <QtConcurrentRun>

namespace batchdesk::ui {

WorkspaceView::WorkspaceView(const Path& root)
    : session_(root),
      desk_{.session = session_,
            .navigator = navigator_,
            .notify = [this](Tone tone, const QString& text) { toast_->say(tone, text); }},
      layers_(new QStackedLayout(this)),
      message_(new MessagePage),
      sidebar_(new Sidebar(desk_)),
      screens_(new QStackedWidget),
      columns_(new Panes("sidebar", screens_, Panes::Side::Left, sidebar_, letters(35))),
      toast_(new Toast(this)) {
    layers_->addWidget(message_);
    layers_->addWidget(columns_);
    connect(&session_, &Session::jobsChanged, this, &WorkspaceView::showJobs);
    connect(&session_, &Session::failed, this, &WorkspaceView::showFailure);
    connect(sidebar_, &Sidebar::entered, this, [this] { screens_->currentWidget()->setFocus(); });
    connect(&navigator_, &Navigator::moved, this, &WorkspaceView::showPlace);
    connect(&session_.queue(), &RunQueue::finished, this, [this](const RunReport& report) {
        // One date's run shows by itself, on whichever screen is open.
        if (report.request.dates.size() > 1 || report.declined > 0) {
            toast_->say(report.tone(), report.summary());
        }
    });
}

WorkspaceView::~WorkspaceView() {
    // An edit in hand is saved as its screen goes out of sight.
    columns_->hide();
    // They refer to the session and the navigator, which as members would otherwise go first.
    qDeleteAll(window()->findChildren<QDialog*>("question"));
    delete columns_;
}

bool WorkspaceView::isReady() const {
    return layers_->currentWidget() == columns_;
}

void WorkspaceView::showJobs() {
    const bool wasReady = isReady();
    if (session_.jobs().empty()) {
        const auto openJobs = [this] { openOnDesktop(JobFolder::locatedIn(session_.folders().root), this); };
        message_->setMessage(
            tr("No jobs yet"),
            tr("Each job is a .toml file in this workspace’s jobs folder. Save one there, and it appears "
               "here. The demo has two to start from."),
            {{.name = "openJobs", .text = tr("Open the jobs folder"), .action = openJobs},
             {.name = "openDemo", .text = tr("Open the demo"), .action = [this] { emit demoWanted(); }}});
    }
    layers_->setCurrentWidget(session_.jobs().empty() ? message_ : columns_);
    if (const std::string job = navigator_.place().job; !job.empty() && session_.job(job) == nullptr) {
        navigator_.go({});
        toast_->say(Tone::Warning, tr("This workspace has no job named %1.").arg(qt(job)));
    }
    if (isReady() != wasReady || (isReady() && pageOf(screenToShow()) != screens_->currentWidget())) {
        showPlace();
        emit readinessChanged();
    }
}

void WorkspaceView::showPlace() {
    if (!isReady()) {
        return;
    }
    const Place place = navigator_.place();
    Page* page = pageOf(screenToShow());
    // The sidebar's arrow keys go from job to job.
    const bool keepsFocus = (place.screen <= Screen::Job && sidebar_->isAncestorOf(QApplication::focusWidget())) ||
                            (page == screens_->currentWidget() && page->isAncestorOf(QApplication::focusWidget()));
    page->enter(place);
    screens_->setCurrentWidget(page);
    (keepsFocus ? QApplication::focusWidget() : page)->setFocus();
}

Screen WorkspaceView::screenToShow() const {
    // A run's lines cannot be fixed, nor its date looked up, until the job can be read. The Job screen says so.
    const JobSummary* job = session_.job(navigator_.place().job);
    return job != nullptr && !job->problem.empty() ? Screen::Job : navigator_.place().screen;
}

Page* WorkspaceView::pageOf(Screen screen) {
    Page*& page = pages_[screen];
    if (page == nullptr) {
        switch (screen) {
        case Screen::Overview: page = new OverviewPage(desk_); break;
        case Screen::NewJob:
        case Screen::Editor:
        case Screen::Job: page = new JobPage(desk_); break;
        case Screen::Run: page = new RunPage(desk_); break;
        case Screen::Skips: page = new SkipsPage(desk_); break;
        }
        screens_->addWidget(page);
    }
    return page;
}

void WorkspaceView::showFailure(const Failure& failure) {
    const MessagePage::Choice another{
        .name = "openAnother", .text = tr("Open another folder…"), .action = [this] { emit anotherWorkspaceWanted(); }};
    const Path root = session_.folders().root;
    const auto create = [this, root] {
        const auto make = [root] {
            try {
                Workspace::create(root);
            } catch (const Fault& fault) {
                return qt(fault.what());
            }
            return QString();
        };
        QtConcurrent::run(make).then(this, [this](const QString& problem) {
            problem.isEmpty() ? session_.refresh() : toast_->say(Tone::Bad, problem);
        });
    };
    if (failure.isRefusal) {
        message_->setMessage(tr("This folder is not a workspace"),
                             tr("%1 has no folder named jobs. If it is on a drive that is not connected, connect that. "
                                "Making it a workspace adds the folders jobs and input, and changes nothing else.")
                                 .arg(qt(toUtf8(root))),
                             {another, {.name = "makeWorkspace", .text = tr("Make it a workspace"), .action = create}});
    } else {
        message_->setMessage(tr("This workspace cannot be opened"), failure.message, {another});
    }
    layers_->setCurrentWidget(message_);
    emit readinessChanged();
}

} // namespace batchdesk::ui
