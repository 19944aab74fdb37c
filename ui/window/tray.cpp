#include "ui/window/tray.h"

#include "ui/look/icons.h"
#include "ui/look/notification.h"

#include <QApplication>
#include <QMenu>

namespace batchdesk::ui {

Tray::Tray(QWidget* window) : QSystemTrayIcon(ui::icon("batchdesk").pixmap(64), window), window_(window) {
    buildMenu();
    connect(this, &Tray::activated, this, [this](ActivationReason reason) {
        if (reason != Context) {
            giveWindowBack();
        }
    });
    connect(this, &Tray::messageClicked, this, &Tray::giveWindowBack);
}

void Tray::buildMenu() {
    delete contextMenu();
    auto* menu = new QMenu(window_);
    menu->addAction(tr("Open Batchdesk"), this, &Tray::giveWindowBack);
    menu->addAction(tr("Quit"), this, [this] {
        // If runs are still under way, the window asks about them.
        giveWindowBack();
        window_->close();
    });
    setContextMenu(menu);
}

void Tray::takeWindow() {
    if (!isSystemTrayAvailable()) {
        window_->showMinimized();
        return;
    }
    QApplication::setQuitOnLastWindowClosed(false);
    hasWindow_ = true;
    show();
    window_->hide();
}

void Tray::giveWindowBack() {
    window_->setWindowState(window_->windowState() & ~Qt::WindowMinimized);
    window_->show();
    window_->raise();
    window_->activateWindow();
    hasWindow_ = false;
    hide();
    QApplication::setQuitOnLastWindowClosed(true);
}

void Tray::tell(const RunReport& report) {
    if (hasWindow_) {
        notify("Batchdesk", report.summary(), report.tone() == Tone::Good ? Information : Warning);
    }
}

void Tray::notify(const QString& title, const QString& text, MessageIcon kind) {
    // Notification services read markup.
    const QString plain = QString(text).replace('<', u'‹').replace('>', u'›');
    postNotification(title, plain, this, [this, title, plain, kind] {
        if (isSystemTrayAvailable()) {
            show();
            showMessage(title, plain, kind);
        } else {
            QApplication::alert(window_);
            emit notNotified(plain.isEmpty() ? title : tr("%1. %2").arg(title, plain));
        }
    });
}

} // namespace batchdesk::ui
