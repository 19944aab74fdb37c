#pragma once

#include "ui/parts/desk.h"

class QStackedLayout;
class QStackedWidget;

namespace batchdesk::ui {

class MessagePage;
class Sidebar;
class Toast;

/// One open workspace: its sidebar and screens, or why there is nothing to show.
class WorkspaceView : public QWidget {
    Q_OBJECT

public:
    explicit WorkspaceView(const Path& root);
    ~WorkspaceView() override;
    WorkspaceView(const WorkspaceView&) = delete;
    WorkspaceView& operator=(const WorkspaceView&) = delete;

    [[nodiscard]] const Desk& desk() const { return desk_; }
    /// Whether the screens are on show.
    [[nodiscard]] bool isReady() const;
    /// Whether closing it would lose something that its navigator would ask about.
    [[nodiscard]] bool hasWorkInHand() const;

signals:
    void readinessChanged();
    void anotherWorkspaceWanted();
    void demoWanted();
    void newJobWanted();
    void settingsWanted();

private:
    void showExports();
    void showJobs();
    void showLayer();
    void showPlace();
    void showFailure(const Failure& failure);
    [[nodiscard]] Screen screenToShow() const;
    Page* pageOf(Screen screen);

    Session session_;
    Navigator navigator_;
    Desk desk_;
    QStackedLayout* layers_;
    MessagePage* message_;
    Sidebar* sidebar_;
    QStackedWidget* screens_;
    QWidget* columns_;
    Toast* toast_;
    /// Whether the last look at the workspace has succeeded.
    bool isSound_ = false;
    /// Each is made when it is first needed.
    std::map<Screen, Page*> pages_;
};

} // namespace batchdesk::ui
