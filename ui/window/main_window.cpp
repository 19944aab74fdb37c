#include "ui/window/main_window.h"

#include "ui/look/icons.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/window/date_picker.h"
#include "ui/window/message_page.h"
#include "ui/window/question.h"
#include "ui/window/run_actions.h"
#include "ui/window/workspace_view.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QLayout>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace batchdesk::ui {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* workspaceKey = "window/workspace";

QString shortened(const QString& folder) {
    const QString home = QDir::homePath() + '/';
    return QDir::toNativeSeparators(folder.startsWith(home) ? "~/" + folder.mid(home.size()) : folder);
}

void giveBaseBackground(QWidget* widget) {
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

} // namespace

MainWindow::MainWindow()
    : runActions_(new RunActions(this)),
      activity_(new Label(TextRole::Caption)),
      location_(new Label(TextRole::Caption)) {
    setWindowTitle("Batchdesk");
    setWindowIcon(icon("batchdesk"));
    buildBars();

    auto* page = new MessagePage;
    page->setMessage(tr("No workspace is open"), tr("A workspace is a folder that holds your jobs and their history."),
                     tr("Open a workspace…"), [this] { chooseWorkspace(); });
    giveBaseBackground(page);
    setCentralWidget(page);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize roomForFrame(8, 48);
        resize(QSize(1280, 760).boundedTo(screen()->availableSize() - roomForFrame));
    }
}

MainWindow::~MainWindow() {
    runActions_->attach(nullptr, nullptr);
    delete std::exchange(view_, nullptr);
}

void MainWindow::buildBars() {
    QToolBar* bar = addToolBar(tr("Actions"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({18, 18});
    bar->layout()->setContentsMargins(8, 6, 8, 6);
    bar->layout()->setSpacing(6);
    setContextMenuPolicy(Qt::NoContextMenu);
    bar->addActions(runActions_->all());

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    goToDate_ = bar->addAction(icon("calendar"), tr("Go to date…"), tr("Ctrl+G"), this, &MainWindow::chooseDate);
    goToDate_->setObjectName("goToDate");
    goToDate_->setEnabled(false);
    bar->addAction(icon("folder"), tr("Open workspace…"), QKeySequence::Open, this, &MainWindow::chooseWorkspace);
    for (QAction* action : bar->actions()) {
        bar->widgetForAction(action)->setFocusPolicy(action->text().isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    }
    addAction(tr("Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    activity_->setObjectName("activity");
    for (Label* label : {activity_, location_}) {
        label->setContentsMargins(10, 2, 10, 2);
        label->setMinimumWidth(1);
    }
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(activity_, 1);
    statusBar()->addPermanentWidget(location_);
}

void MainWindow::openWorkspace(const Path& root, const std::string& job, std::optional<Date> date) {
    const QDir folder(QDir::cleanPath(QDir(qt(toUtf8(root))).absolutePath()));
    const Path absolute = toPath(folder.path().toStdString());
    view_ = new WorkspaceView(absolute, job, date);
    giveBaseBackground(view_);
    runActions_->attach(&view_->session(), &view_->queue());
    setCentralWidget(view_);
    setWindowTitle(tr("%1 – Batchdesk").arg(folder.dirName()));
    location_->setText(shortened(folder.path()));
    goToDate_->setEnabled(true);

    connect(view_, &WorkspaceView::anotherWorkspaceWanted, this, &MainWindow::chooseWorkspace);
    connect(&view_->session(), &Session::runsChanged, this, &MainWindow::showActivity);
    connect(
        &view_->session(), &Session::jobsChanged, this,
        [path = folder.path()] { QSettings().setValue(workspaceKey, path); }, Qt::SingleShotConnection);
    showActivity();
}

void MainWindow::reopenLastWorkspace() {
    if (const QString last = QSettings().value(workspaceKey).toString(); !last.isEmpty()) {
        openWorkspace(toPath(last.toStdString()));
    }
}

void MainWindow::runSelectedDay() {
    view_->queue().start(view_->session().selection(), RunMode::Plain);
}

void MainWindow::chooseWorkspace() {
    auto* dialog = new QFileDialog(this, tr("Open a workspace"),
                                   view_ != nullptr ? qt(toUtf8(view_->session().folders().root)) : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        whenIdle(tr("&Stop and open"), [this, folder] { openWorkspace(toPath(folder.toStdString())); });
    });
    dialog->open();
}

void MainWindow::chooseDate() {
    Session& session = view_->session();
    pickDate(findChild<QToolBar*>()->widgetForAction(goToDate_), session.selection().date,
             [&session](Date date) { session.select({.job = session.selection().job, .date = date}); });
}

void MainWindow::showActivity() {
    QStringList lines;
    for (const Run& run : view_->session().runsUnderWay()) {
        lines << tr("Running %1 for %2: %3").arg(qt(run.day.job), Words::shortDate(run.day.date), Words::progress(run));
    }
    activity_->setText(lines.isEmpty() ? tr("Nothing is running") : lines.join("      "));
}

void MainWindow::whenIdle(const QString& buttonText, const std::function<void()>& proceed) {
    if (view_ == nullptr || view_->queue().isEmpty()) {
        proceed();
        return;
    }
    confirm(this, tr("A run is still under way. Stop it?"),
            tr("Its outputs stay as they were, and you can run the date again later."), buttonText, [this, proceed] {
                view_->queue().stopAll();
                view_->queue().whenEmpty(this, proceed);
            });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue(geometryKey, saveGeometry());
    if (view_ != nullptr && !view_->queue().isEmpty()) {
        event->ignore();
        whenIdle(tr("&Stop and close"), [this] { close(); });
    }
}

void MainWindow::changeEvent(QEvent* event) {
    // The operator has probably just been away to drop a file or edit a job.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && view_ != nullptr) {
        view_->session().refresh();
    }
    QMainWindow::changeEvent(event);
}

} // namespace batchdesk::ui
