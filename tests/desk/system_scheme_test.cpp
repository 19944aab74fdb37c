#include "tests/desk/driver.h"
#include "ui/look/colors.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusVariant>

using namespace batchdesk;

/// Stands in for the desktop's settings, on a session bus of the test's own.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming, readability-convert-member-functions-to-static)
    QDBusVariant Read(const QString& /*group*/, const QString& /*key*/) {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

signals:
    // NOLINTNEXTLINE(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

class SystemSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void lightAndDarkFollowTheDesktopUnlessChosen() {
        const test::Driver settings;
        Portal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        ui::Theme& theme = ui::Theme::instance();
        QTRY_VERIFY(ui::isDark(QApplication::palette()));
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(2U));
        QTRY_VERIFY(!ui::isDark(QApplication::palette()));
        theme.setAppearance(ui::Appearance::Dark);
        QVERIFY(ui::isDark(QApplication::palette()));
    }
};

QTEST_MAIN(SystemSchemeTest)
#include "system_scheme_test.moc"
