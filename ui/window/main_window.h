#pragma once

#include "engine/system/path.h"
#include "ui/session/navigator.h"

#include <QFuture>
#include <QMainWindow>

namespace batchdesk {
struct Alert;
} // namespace batchdesk

namespace batchdesk::ui {

class Departure;
class DeskActions;
class Label;
class Tray;
class WorkspaceView;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    void openWorkspace(const Path& root, const Place& place = {});
    /// Empty if there was none.
    static Path lastWorkspace();
    /// False unless another window has that workspace.
    static bool bringForwardOther(const Path& workspace);
    /// Needs an open workspace.
    void startRun(const JobDate& day);
    /// In place of show(), to be out of the way. It comes forward by itself if the workspace cannot be opened.
    void showInTray();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    void buildToolBar();
    void buildStatusBar();
    void followLanguage();
    /// Makes every text again, by closing and opening the workspace.
    void refurnish();
    void closeWorkspace();
    void chooseWorkspace();
    void openDemo();
    void chooseFileForJob();
    void makeJobFrom(const Path& file);
    /// Shows the welcome page with that status until `work`, on another thread, has got a workspace ready.
    void prepareWorkspace(const QString& status, const std::function<Path()>& work, const Place& place = {});
    void showReadiness();
    void showActivity();
    void showScheduler();
    void notifyOf(const std::vector<Alert>& alerts);
    void openSettings();

    WorkspaceView* view_ = nullptr;
    DeskActions* actions_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    Label* activity_;
    Label* scheduler_;
    Label* location_;
    Tray* tray_;
    Departure* departure_;
    QAction* settings_ = nullptr;
    QFuture<void> preparing_;
};

} // namespace batchdesk::ui
