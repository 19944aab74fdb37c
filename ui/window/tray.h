#pragma once

#include "ui/session/run_queue.h"

#include <QSystemTrayIcon>

namespace batchdesk::ui {

/// Stands in for the window while its runs and schedules go on out of sight, and speaks for it on the desktop.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(QWidget* window);

    /// Again, once the language has changed.
    void buildMenu();
    /// Hides the window or, on a desktop without a tray, minimises it.
    void takeWindow();
    void giveWindowBack();
    /// Does nothing unless it has the window.
    void tell(const RunReport& report);
    void notify(const QString& title, const QString& text, MessageIcon kind = Warning);

signals:
    /// The desktop has no way to show a notification.
    void notNotified(const QString& text);

private:
    QWidget* window_;
    bool hasWindow_ = false;
};

} // namespace batchdesk::ui
