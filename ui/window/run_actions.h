#pragma once

#include "ui/session/run_queue.h"
#include "ui/session/session.h"

#include <QAction>

namespace batchdesk::ui {

/// Run, Rerun with force, Dry run and Stop, for the selected day. They are enabled only when they would do something.
class RunActions : public QObject {
    Q_OBJECT

public:
    explicit RunActions(QWidget* window);

    [[nodiscard]] QList<QAction*> all() const { return {run_, force_, dryRun_, stop_}; }
    /// Call it again before either is destroyed.
    void attach(Session* session, RunQueue* queue);

private:
    QAction* addAction(const char* name, const QString& text, const QKeySequence& keys, const QString& help);
    void updateEnabled();
    void askToForce();
    [[nodiscard]] std::optional<JobDate> dayToStop() const;

    QWidget* window_;
    Session* session_ = nullptr;
    RunQueue* queue_ = nullptr;
    QAction* run_;
    QAction* force_;
    QAction* dryRun_;
    QAction* stop_;
};

} // namespace batchdesk::ui
