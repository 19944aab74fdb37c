#pragma once

#include "ui/session/run_queue.h"
#include "ui/session/session.h"

#include <QStackedWidget>

class QSplitter;

namespace batchdesk::ui {

class MessagePage;

/// One open workspace: its jobs, the selected job's dates and the selected date's run, side by side.
class WorkspaceView : public QStackedWidget {
    Q_OBJECT

public:
    WorkspaceView(const Path& root, std::string job, std::optional<Date> date, QWidget* parent = nullptr);
    ~WorkspaceView() override;
    WorkspaceView(const WorkspaceView&) = delete;
    WorkspaceView& operator=(const WorkspaceView&) = delete;

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] RunQueue& queue() { return queue_; }

signals:
    void anotherWorkspaceWanted();

private:
    void choosePage();

    Session session_;
    RunQueue queue_;
    MessagePage* workspaceMessage_;
    QSplitter* columns_;
    QStackedWidget* jobPages_;
    MessagePage* jobMessage_;
    QSplitter* jobColumns_;
};

} // namespace batchdesk::ui
