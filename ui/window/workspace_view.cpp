#include "ui/window/workspace_view.h"

#include "ui/editor/editor_page.h"
#include "ui/job/job_page.h"
#include "ui/login/login_item.h"
#include "ui/look/desktop.h"
#include "ui/look/label.h"
#include "ui/look/panes.h"
#include "ui/look/words.h"
#include "ui/new_job/new_job_page.h"
#include "ui/overview/overview_page.h"
#include "ui/parts/message_page.h"
#include "ui/parts/toast.h"
#include "ui/run/run_page.h"
#include "ui/skips/skips_page.h"
#include "ui/trends/trends_page.h"
#include "ui/window/sidebar.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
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
    connect(sidebar_, &Sidebar::newJobWanted, this, &WorkspaceView::newJobWanted);
    connect(&navigator_, &Navigator::moved, this, [this] {
        showLayer();
        showPlace();
    });
    showExports();
    navigator_.setGuard([this](const std::function<void()>& proceed) {
        hasWorkInHand() ? static_cast<Page*>(screens_->currentWidget())->confirmLeaving(proceed) : proceed();
    });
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
    while (const auto* dialog = window()->findChild<QDialog*>("question")) {
        delete dialog;
    }
    delete columns_;
}

void WorkspaceView::showExports() {
    ExportQueue* const exports = &session_.exports();
    connect(exports, &ExportQueue::progressed, this, [this, exports](const QString& name, double share) {
        toast_->sayHowFar(tr("Exporting %1…").arg(name), share,
                          {.text = tr("Cancel"), .action = [exports] { exports->cancel(); }});
    });
    connect(exports, &ExportQueue::finished, this, [this](const QString& what, const Path& file) {
        toast_->say(Tone::Good, tr("Exported %1 to %2.").arg(what, QDir::toNativeSeparators(qt(toUtf8(file)))),
                    {.text = tr("Open"), .action = [this, file] { openOnDesktop(file, this); }});
    });
    connect(exports, &ExportQueue::failed, this, [this](const QString& why) {
        why.isEmpty() ? toast_->say(Tone::Warning, tr("The export was cancelled, and no file was written."))
                      : toast_->say(Tone::Bad, why);
    });
}

bool WorkspaceView::isReady() const {
    return layers_->currentWidget() == columns_;
}

bool WorkspaceView::hasWorkInHand() const {
    return screens_->currentWidget() != nullptr && static_cast<Page*>(screens_->currentWidget())->hasWorkInHand();
}

void WorkspaceView::showJobs() {
    isSound_ = true;
    // The editor may hold all that is left of the job.
    if (const Place place = navigator_.place();
        !place.job.empty() && session_.job(place.job) == nullptr && place.screen != Screen::Editor) {
        navigator_.forget(place.job);
        toast_->say(Tone::Warning, tr("This workspace has no job named %1.").arg(qt(place.job)));
    }
    showLayer();
    if (isReady() && pageOf(screenToShow()) != screens_->currentWidget()) {
        showPlace();
    }
}

void WorkspaceView::showLayer() {
    if (!isSound_) {
        return;
    }
    const bool wasReady = isReady();
    const Screen screen = navigator_.place().screen;
    const bool isEmpty = session_.jobs().empty() && screen != Screen::NewJob && screen != Screen::Editor;
    if (isEmpty) {
        message_->setMessage(
            tr("No jobs yet"),
            tr("Drop one day’s file here, such as orders_20240315.csv, and Batchdesk proposes a job for it."),
            {{.name = "newJob", .text = tr("Choose a file…"), .action = [this] { emit newJobWanted(); }},
             {.name = "openDemo", .text = tr("Open the demo"), .action = [this] { emit demoWanted(); }}});
    }
    layers_->setCurrentWidget(isEmpty ? message_ : columns_);
    if (isReady() != wasReady) {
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
    const bool keepsFocus = ((place.screen == Screen::Overview || place.screen == Screen::Job) &&
                             sidebar_->isAncestorOf(QApplication::focusWidget())) ||
                            (page == screens_->currentWidget() && page->isAncestorOf(QApplication::focusWidget()));
    page->enter(place);
    screens_->setCurrentWidget(page);
    (keepsFocus ? QApplication::focusWidget() : page)->setFocus();
}

Screen WorkspaceView::screenToShow() const {
    // A run's lines cannot be fixed, nor its date looked up, until the job can be read. The Job screen says so.
    const JobSummary* job = session_.job(navigator_.place().job);
    const Screen screen = navigator_.place().screen;
    return job != nullptr && !job->problem.empty() && screen != Screen::Editor && screen != Screen::Trends ? Screen::Job
                                                                                                           : screen;
}

Page* WorkspaceView::pageOf(Screen screen) {
    Page*& page = pages_[screen];
    if (page == nullptr) {
        switch (screen) {
        case Screen::Overview:
            page = new OverviewPage(desk_);
            connect(static_cast<OverviewPage*>(page), &OverviewPage::settingsWanted, this,
                    &WorkspaceView::settingsWanted);
            break;
        case Screen::NewJob: page = new NewJobPage(desk_); break;
        case Screen::Editor: page = new EditorPage(desk_); break;
        case Screen::Trends: page = new TrendsPage(desk_); break;
        case Screen::Job: page = new JobPage(desk_); break;
        case Screen::Run: page = new RunPage(desk_); break;
        case Screen::Skips: page = new SkipsPage(desk_); break;
        }
        page->setProperty("isPage", true);
        screens_->addWidget(page);
    }
    return page;
}

void WorkspaceView::showFailure(const Failure& failure) {
    isSound_ = false;
    const MessagePage::Choice another{
        .name = "openAnother", .text = tr("Open another folder…"), .action = [this] { emit anotherWorkspaceWanted(); }};
    const Path root = session_.folders().root;
    const auto choice = [this](const char* name, const QString& text, const std::function<void()>& work) {
        const auto attempt = [work] {
            try {
                work();
            } catch (const Fault& fault) {
                return Words::message(fault.what());
            }
            return QString();
        };
        const auto action = [this, attempt] {
            QtConcurrent::run(attempt).then(this, [this](const QString& problem) {
                problem.isEmpty() ? session_.refresh() : toast_->say(Tone::Bad, problem);
            });
        };
        return MessagePage::Choice{.name = name, .text = text, .action = action};
    };
    std::vector choices = {another};
    // Its settings, which have that switch, cannot be opened.
    if (const LoginItem item(root); item.isOn()) {
        choices.push_back(choice("stopAtLogin", tr("Stop opening it at login"), [item] { item.set(false); }));
    }
    if (failure.isRefusal) {
        choices.push_back(choice("makeWorkspace", tr("Make it a workspace"), [root] { Workspace::create(root); }));
        message_->setMessage(tr("This folder is not a workspace"),
                             tr("%1 has no folder named jobs. If it is on a drive that is not connected, connect that. "
                                "Making it a workspace adds the folders jobs and input, and changes nothing else.")
                                 .arg(qt(toUtf8(root))),
                             choices);
    } else {
        message_->setMessage(tr("This workspace cannot be opened"), failure.message, choices);
    }
    layers_->setCurrentWidget(message_);
    emit readinessChanged();
}

} // namespace batchdesk::ui
