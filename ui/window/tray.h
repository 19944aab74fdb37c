#pragma once

#include "ui/session/run_queue.h"

#include <QSystemTrayIcon>

namespace batchdesk::ui {

/// Stands in for the window while its runs go on out of sight.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(QWidget* window);

    /// Hides the window or, on a desktop without a tray, minimises it.
    void takeWindow();
    void giveWindowBack();
    /// Does nothing unless it has the window.
    void tell(const RunReport& report);

private:
    QWidget* window_;
};

} // namespace batchdesk::ui
