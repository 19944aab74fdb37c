#include "ui/window/main_window.h"

#include "engine/data/qt_date.h"
#include "engine/demo/demo.h"
#include "engine/workspace/home.h"
#include "ui/language/language.h"
#include "ui/look/label.h"
#include "ui/look/schedule_words.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/session/preferences.h"
#include "ui/settings/settings_dialog.h"
#include "ui/window/departure.h"
#include "ui/window/desk_actions.h"
#include "ui/window/doorbell.h"
#include "ui/window/tray.h"
#include "ui/window/welcome_page.h"
#include "ui/window/workspace_view.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QtConcurrentRun>

namespace batchdesk::ui {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* workspaceKey = "window/workspace";

QString shortened(const QString& folder) {
    const QString home = QDir::homePath() + '/';
    return QDir::toNativeSeparators(folder.startsWith(home) ? "~/" + folder.mid(home.size()) : folder);
}

Path standardFolder(QStandardPaths::StandardLocation location) {
    return toPath(QStandardPaths::writableLocation(location).toStdString());
}

/// One that has been made before is kept as its user left it.
Path makeDemo() {
    Path folder = standardFolder(QStandardPaths::AppLocalDataLocation) / "demo";
    if (!pathExists(folder)) {
        // Under another name until it is whole.
        const Path unfinished = folder.parent_path() / "demo.unfinished";
        std::filesystem::remove_all(unfinished);
        createDemo(unfinished, {.lastDay = yesterday(), .bigDayRecords = 3'000'000});
        std::filesystem::rename(unfinished, folder);
    }
    return folder;
}

/// Of several, the last by name, which is likely to be the latest. Empty if it has none.
Path fileIn(const QMimeData& dropped) {
    QString last;
    for (const QUrl& url : dropped.urls()) {
        last = std::max(last, url.toLocalFile());
    }
    return toPath(last.toStdString());
}

void addAppearances(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    for (const auto& [appearance, text] : {std::pair(Appearance::System, MainWindow::tr("Follow the &system")),
                                           std::pair(Appearance::Light, MainWindow::tr("&Light")),
                                           std::pair(Appearance::Dark, MainWindow::tr("&Dark"))}) {
        QAction* action = menu->addAction(text, [chosen = appearance] { Theme::instance().setAppearance(chosen); });
        action->setCheckable(true);
        action->setChecked(Theme::instance().appearance() == appearance);
        group->addAction(action);
    }
}

/// The settings have them too, but need a workspace.
void addLanguages(QMenu* parent, const std::function<void()>& follow) {
    QMenu* menu = parent->addMenu(MainWindow::tr("L&anguage"));
    auto* group = new QActionGroup(menu);
    for (const Languages::Choice& choice : Languages::choices()) {
        QAction* action = menu->addAction(choice.name, [code = choice.code, follow] {
            Languages::choose(code);
            follow();
        });
        action->setObjectName("language:" + choice.code);
        action->setCheckable(true);
        group->addAction(action);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, code = choice.code] { action->setChecked(Languages::chosen() == code); });
    }
}

} // namespace

MainWindow::MainWindow()
    : activity_(new Label(TextRole::Caption)),
      scheduler_(new Label(TextRole::Caption)),
      location_(new Label(TextRole::Caption)),
      tray_(new Tray(this)),
      departure_(new Departure(this, view_, tray_)) {
    Theme::instance();
    setWindowIcon(icon("batchdesk"));
    setAcceptDrops(true);
    buildMenus();
    buildToolBar();
    buildStatusBar();
    connect(departure_, &Departure::delayed, activity_, &Label::setText);
    connect(tray_, &Tray::notNotified, this, [this](const QString& text) {
        if (view_ != nullptr) {
            view_->desk().notify(Tone::Warning, text);
        }
    });
    closeWorkspace();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize roomForFrame(8, 48);
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - roomForFrame));
    }
}

MainWindow::~MainWindow() {
    actions_->attach(nullptr);
    delete std::exchange(view_, nullptr);
}

void MainWindow::buildMenus() {
    actions_ = new DeskActions(this);
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New job from a file…"), QKeySequence::New, this, &MainWindow::chooseFileForJob);
    file->addAction(tr("&Open workspace…"), QKeySequence::Open, this, &MainWindow::chooseWorkspace);
    file->addAction(tr("Open the &demo"), this, &MainWindow::openDemo);
    file->addSeparator();
    file->addAction(actions_->exportReport());
    file->addSeparator();
    settings_ = file->addAction(tr("&Settings…"), tr("Ctrl+,"), this, &MainWindow::openSettings);
    settings_->setObjectName("settings");
    settings_->setMenuRole(QAction::PreferencesRole);
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close)->setMenuRole(QAction::QuitRole);
    menuBar()->addMenu(tr("&Run"))->addActions(actions_->forRuns());
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(actions_->forMoving());
    view->addSeparator();
    addAppearances(view);
    view->addSeparator();
    addLanguages(view, [this] { followLanguage(); });
}

void MainWindow::buildToolBar() {
    toolBar_ = addToolBar(tr("Actions"));
    toolBar_->setMovable(false);
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar_->setIconSize({18, 18});
    setContextMenuPolicy(Qt::NoContextMenu);
    toolBar_->addAction(actions_->forMoving().front());
    toolBar_->addActions(actions_->forRuns());
    toolBar_->addActions({actions_->trends(), actions_->exportReport()});
    for (QAction* action : toolBar_->actions()) {
        toolBar_->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    static_cast<QToolButton*>(toolBar_->widgetForAction(toolBar_->actions().front()))
        ->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void MainWindow::buildStatusBar() {
    activity_->setObjectName("activity");
    scheduler_->setObjectName("scheduler");
    for (Label* label : {activity_, scheduler_, location_}) {
        label->setContentsMargins(12, 1, 12, 1);
        label->asOneLine();
    }
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(activity_, 1);
    statusBar()->addPermanentWidget(scheduler_);
    statusBar()->addPermanentWidget(location_);
}

void MainWindow::followLanguage() {
    if (Languages::isAnotherChosen() && !preparing_.isRunning()) {
        departure_->whenSaved([this] { QTimer::singleShot(0, this, &MainWindow::refurnish); });
    }
}

void MainWindow::refurnish() {
    if (departure_->wouldCutShort()) {
        view_->desk().notify(Tone::Warning, tr("Something is running, so the language changes when Batchdesk next "
                                               "starts. Or choose it again afterwards."));
        return;
    }
    const std::optional<Path> root =
        view_ != nullptr ? std::optional(view_->desk().session.folders().root) : std::nullopt;
    const Place place = root ? view_->desk().navigator.place() : Place{};
    closeWorkspace();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete toolBar_;
    delete actions_;
    Languages::use();
    buildMenus();
    buildToolBar();
    tray_->buildMenu();
    root ? openWorkspace(*root, place) : closeWorkspace();
}

void MainWindow::closeWorkspace() {
    actions_->attach(nullptr);
    delete std::exchange(view_, nullptr);
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::demoWanted, this, &MainWindow::openDemo, Qt::QueuedConnection);
    connect(welcome, &WelcomePage::folderWanted, this, &MainWindow::chooseWorkspace);
    connect(welcome, &WelcomePage::newJobWanted, this, &MainWindow::chooseFileForJob);
    setCentralWidget(welcome);
    welcome->setFocus();
    setWindowTitle("Batchdesk");
    showReadiness();
}

void MainWindow::openWorkspace(const Path& root, const Place& place) {
    const QDir folder(QDir::cleanPath(QDir(qt(toUtf8(root))).absolutePath()));
    actions_->attach(nullptr);
    delete std::exchange(view_, nullptr);
    view_ = new WorkspaceView(toPath(folder.path().toStdString()));
    view_->desk().navigator.go(place);
    setCentralWidget(view_);
    setWindowTitle(tr("%1 – Batchdesk").arg(folder.dirName()));
    location_->setText(shortened(folder.path()));

    Session* const session = &view_->desk().session;
    connect(new Doorbell(session->folders().root, view_), &Doorbell::rung, tray_, &Tray::giveWindowBack);
    connect(view_, &WorkspaceView::readinessChanged, this, &MainWindow::showReadiness);
    connect(view_, &WorkspaceView::anotherWorkspaceWanted, this, &MainWindow::chooseWorkspace);
    connect(view_, &WorkspaceView::demoWanted, this, &MainWindow::openDemo, Qt::QueuedConnection);
    connect(view_, &WorkspaceView::newJobWanted, this, &MainWindow::chooseFileForJob);
    connect(session, &Session::activitiesChanged, this, &MainWindow::showActivity);
    connect(view_, &WorkspaceView::settingsWanted, this, &MainWindow::openSettings);
    connect(session, &Session::alerted, this, &MainWindow::notifyOf);
    connect(session, &Session::jobsChanged, this, &MainWindow::showScheduler);
    connect(&session->scheduling(), &Scheduling::changed, this, &MainWindow::showScheduler);
    connect(&session->queue(), &RunQueue::finished, tray_, &Tray::tell);
    connect(
        session, &Session::jobsChanged, this, [path = folder.path()] { QSettings().setValue(workspaceKey, path); },
        Qt::SingleShotConnection);
    showReadiness();
    showActivity();
    scheduler_->clear();
}

Path MainWindow::lastWorkspace() {
    return toPath(QSettings().value(workspaceKey).toString().toStdString());
}

bool MainWindow::bringForwardOther(const Path& workspace) {
    return Doorbell::ring(workspace);
}

void MainWindow::startRun(const JobDate& day) {
    view_->desk().session.queue().start({.job = day.job, .dates = {day.date}});
}

void MainWindow::showInTray() {
    tray_->takeWindow();
    if (view_ != nullptr) {
        connect(&view_->desk().session, &Session::failed, tray_, &Tray::giveWindowBack, Qt::SingleShotConnection);
    }
}

void MainWindow::chooseWorkspace() {
    auto* dialog = new QFileDialog(this, tr("Open a workspace"),
                                   view_ != nullptr ? qt(toUtf8(view_->desk().session.folders().root)) : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        departure_->whenFreeToLeave([this, folder] { openWorkspace(toPath(folder.toStdString())); });
    });
    dialog->open();
}

void MainWindow::openDemo() {
    departure_->whenFreeToLeave([this] { prepareWorkspace(tr("Making the demo’s files…"), makeDemo); });
}

void MainWindow::openSettings() {
    auto* dialog = new SettingsDialog(view_->desk(), this);
    connect(dialog, &SettingsDialog::testNotificationWanted, tray_, [this] {
        tray_->notify(tr("A test"), tr("Batchdesk’s notifications look like this."), Tray::Information);
    });
    connect(dialog, &QDialog::accepted, this, &MainWindow::followLanguage, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::prepareWorkspace(const QString& status, const std::function<Path()>& work, const Place& place) {
    closeWorkspace();
    auto* welcome = static_cast<WelcomePage*>(centralWidget());
    welcome->setStatus(status, true);
    const auto attempt = [work] {
        try {
            return std::pair(work(), QString());
        } catch (const std::exception& error) {
            return std::pair(Path(), tr("The workspace could not be made. %1").arg(Words::message(error.what())));
        }
    };
    preparing_ = QtConcurrent::run(attempt).then(
        this, [this, place, page = QPointer(welcome)](const std::pair<Path, QString>& outcome) {
            if (!page.isNull() && view_ == nullptr) {
                outcome.second.isEmpty() ? openWorkspace(outcome.first, place) : page->setStatus(outcome.second, false);
            }
        });
}

void MainWindow::chooseFileForJob() {
    auto* dialog =
        new QFileDialog(this, tr("Choose one day’s file"),
                        view_ != nullptr ? qt(toUtf8(view_->desk().session.folders().root / "input")) : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { makeJobFrom(toPath(file.toStdString())); });
    dialog->open();
}

void MainWindow::makeJobFrom(const Path& file) {
    const Place place{.screen = Screen::NewJob, .sample = file};
    if (view_ != nullptr) {
        view_->desk().navigator.go(place);
    } else {
        prepareWorkspace(
            {}, [file] { return workspaceFor(file, standardFolder(QStandardPaths::DocumentsLocation) / "Batchdesk"); },
            place);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!fileIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A file manager would delete a file that it took for moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    makeJobFrom(fileIn(*event->mimeData()));
}

void MainWindow::showReadiness() {
    const bool isReady = view_ != nullptr && view_->isReady();
    actions_->attach(isReady ? &view_->desk() : nullptr);
    toolBar_->setVisible(isReady);
    settings_->setEnabled(isReady);
    statusBar()->setVisible(view_ != nullptr);
}

void MainWindow::showActivity() {
    const std::vector<Activity> activities = view_->desk().session.activities();
    QString text = tr("Nothing is running");
    if (!activities.empty()) {
        const Activity& first = activities.front();
        QStringList parts{tr("Running %1 for %2").arg(qt(first.day.job), Words::shortDate(first.day.date))};
        if (first.range.size > 1) {
            parts << tr("date %1 of %2").arg(Words::number(first.range.position), Words::number(first.range.size));
        }
        parts << Words::progress(first.run.value_or(Run{}));
        if (activities.size() > 1) {
            parts << tr("%1 more running or queued").arg(activities.size() - 1);
        }
        text = parts.join(" · ");
    }
    activity_->setText(text);
    tray_->setToolTip(tr("Batchdesk: %1").arg(activities.empty() ? text : tr("running")));
}

void MainWindow::showScheduler() {
    Session& session = view_->desk().session;
    const bool isWanted =
        std::ranges::any_of(session.jobs(), [](const auto& job) { return job->schedule.has_value(); });
    scheduler_->setText(isWanted ? session.scheduling().headline() : tr("No job has a schedule"));
    scheduler_->setTone(isWanted && session.scheduling().isDown() ? Tone::Warning : Tone::Quiet);
}

void MainWindow::notifyOf(const std::vector<Alert>& alerts) {
    if (showsNotifications.isOn() &&
        std::ranges::any_of(alerts, [](const Alert& alert) { return alert.event != Event::Done; })) {
        const ScheduleWords::Notice notice = ScheduleWords::notice(alerts);
        tray_->notify(notice.title, notice.text);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue(geometryKey, saveGeometry());
    event->setAccepted(departure_->mayClose());
}

void MainWindow::changeEvent(QEvent* event) {
    // The operator has probably just been away to drop a file or edit a job.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && view_ != nullptr) {
        view_->desk().session.glance();
    }
    QMainWindow::changeEvent(event);
}

} // namespace batchdesk::ui
