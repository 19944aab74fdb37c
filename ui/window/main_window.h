#pragma once

#include "engine/data/date.h"
#include "engine/system/path.h"

#include <QMainWindow>

namespace batchdesk::ui {

class Label;
class RunActions;
class WorkspaceView;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    /// Without a job or a date, it shows the first job and yesterday.
    void openWorkspace(const Path& root, const std::string& job = {}, std::optional<Date> date = {});
    /// The one that was open last, if there was one.
    void reopenLastWorkspace();
    /// Runs the day that openWorkspace() was given.
    void runSelectedDay();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void buildBars();
    void chooseWorkspace();
    void chooseDate();
    void showActivity();
    /// At once, or after asking and stopping if this window has a run under way.
    void whenIdle(const QString& buttonText, const std::function<void()>& proceed);

    WorkspaceView* view_ = nullptr;
    RunActions* runActions_;
    QAction* goToDate_ = nullptr;
    Label* activity_;
    Label* location_;
};

} // namespace batchdesk::ui
