#include "ui/look/notification.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace batchdesk::ui {

// GNOME shows notifications, but has no tray.
void postNotification(const QString& title, const QString& text, QObject* owner,
                      const std::function<void()>& otherwise) {
    constexpr const char* service = "org.freedesktop.Notifications";
    constexpr int usualTime = -1;
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    call << QString("Batchdesk") << 0U << QString("batchdesk") << title << text << QStringList()
         << QVariantMap{{"desktop-entry", "org.batchdesk.Batchdesk"}} << usualTime;
    const QDBusPendingCall pending = QDBusConnection::sessionBus().asyncCall(call);
    if (pending.isError()) {
        otherwise();
        return;
    }
    auto* watcher = new QDBusPendingCallWatcher(pending, owner);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, owner, [watcher, otherwise] {
        watcher->deleteLater();
        if (watcher->isError()) {
            otherwise();
        }
    });
}

} // namespace batchdesk::ui
