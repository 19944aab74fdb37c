// On Linux, Qt knows the scheme only with the right theme plug-in and from 6.5, while every desktop tells its portal.

#include "ui/look/system_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QDBusVariant>

namespace batchdesk::ui {
namespace {

constexpr const char* service = "org.freedesktop.portal.Desktop";
constexpr const char* path = "/org/freedesktop/portal/desktop";
constexpr const char* interface = "org.freedesktop.portal.Settings";
constexpr const char* group = "org.freedesktop.appearance";
constexpr const char* key = "color-scheme";

class Portal : public QObject {
    Q_OBJECT

public:
    explicit Portal(SystemScheme* scheme) : QObject(scheme), scheme_(scheme) {}

public slots:
    void take(const QDBusVariant& wrapped) {
        // Read() wraps its answer twice.
        const QVariant value = wrapped.variant();
        if (value.metaType() == QMetaType::fromType<QDBusVariant>()) {
            take(value.value<QDBusVariant>());
            return;
        }
        constexpr uint prefersDark = 1;
        emit scheme_->known(value.toUInt() == prefersDark);
    }

    void takeChange(const QString& changedGroup, const QString& changedKey, const QDBusVariant& value) {
        if (changedGroup == group && changedKey == key) {
            take(value);
        }
    }

private:
    SystemScheme* scheme_;
};

} // namespace

void SystemScheme::watch() {
    // A slot's parameters are looked up by name.
    qRegisterMetaType<QDBusVariant>();
    auto* portal = new Portal(this);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, interface, "SettingChanged", portal, SLOT(takeChange(QString, QString, QDBusVariant)));
    auto* call = new QDBusPendingCallWatcher(
        bus.asyncCall(QDBusMessage::createMethodCall(service, path, interface, "Read") << group << key), portal);
    connect(call, &QDBusPendingCallWatcher::finished, portal, [call, portal] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
            portal->take(reply.value());
        }
    });
}

} // namespace batchdesk::ui

#include "system_scheme_portal.moc"
