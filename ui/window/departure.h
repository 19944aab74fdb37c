#pragma once

#include <QObject>

#include <functional>

namespace batchdesk::ui {

class Question;
class Tray;
class WorkspaceView;

/// Sees that leaving a workspace loses no work, cuts no run short and stops no schedule without the operator's word.
class Departure : public QObject {
    Q_OBJECT

public:
    /// `view` is where the window keeps whichever is open, or null.
    Departure(QWidget* window, WorkspaceView* const& view, Tray* tray);

    /// For opening another. `proceed` may never be called.
    void whenFreeToLeave(const std::function<void()>& proceed);
    /// Whether closing the workspace would end a run, the scheduler's too, or an export.
    [[nodiscard]] bool wouldCutShort() const;
    /// `proceed` is not called from inside anything that it might destroy.
    void whenSaved(const std::function<void()>& proceed);
    /// If not, it asks or waits, and closes the window once that is settled.
    bool mayClose();

signals:
    void delayed(const QString& why);

private:
    // These call `proceed` at once and return null, or else ask.
    Question* whenIdle(const QString& stopText, const std::function<void()>& proceed);
    Question* whenSchedulesMayStop(const QString& answer, const std::function<void()>& proceed);

    void offerTray(Question* question);
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] bool isScheduling() const;

    QWidget* window_;
    WorkspaceView* const& view_;
    Tray* tray_;
    bool mayStopSchedules_ = false;
};

} // namespace batchdesk::ui
