#include "engine/system/thread.h"
#include "tests/desk/driver.h"
#include "ui/login/login_entries.h"
#include "ui/login/login_item.h"

#include <QApplication>
#include <QXmlStreamReader>

using namespace batchdesk;
using namespace batchdesk::test;
using namespace batchdesk::ui;

class LoginTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("HOME", home_.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", home_.path().toUtf8());
    }

    void cleanup() { desk_.close(); }

    void aDesktopEntryKeepsEachWordWhole() {
        const QString entry =
            autostartEntry({"/opt/my desk/batchdesk", "--tray", "/a \"b\" $c `d` 100% \\업무\nExec=x"});
        const QString expected = "Exec=\"/opt/my desk/batchdesk\" \"--tray\" "
                                 "\"/a \\\\\"b\\\\\" \\\\$c \\\\`d\\\\` 100%% \\\\\\\\업무\\nExec=x\"";
        QCOMPARE(entry.section('\n', -2, -2), expected);
    }

    void aLaunchAgentKeepsEachWordWhole() {
        const QStringList command = {"/Applications/Batchdesk.app/Contents/MacOS/batchdesk", "--tray",
                                     "/R&D <업무> %1"};
        QStringList strings;
        QXmlStreamReader xml(launchAgent("label", command));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"string") {
                strings << xml.readElementText();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(strings, QStringList("label") + command);
    }

    void aWindowsCommandCanEndWithTheRootOfADrive() {
        QCOMPARE(windowsCommandLine({"C:\\my desk\\batchdesk.exe", "D:\\"}),
                 "\"C:\\my desk\\batchdesk.exe\" \"D:\\\\\"");
    }

    void theSettingsTurnItOnAndOffForOneWorkspace() {
        const Scratch scratch;
        const Scratch other;
        scratch.put("jobs/daily.toml", dailyJob);
        desk_.open(scratch.root());
        for (const bool isOn : {true, false}) {
            desk_.trigger("settings");
            desk_.choose("settingsTabs", "This computer");
            desk_.click("startsAtLogin");
            desk_.click("saveSettings");
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
            QCOMPARE(LoginItem(scratch.root()).isOn(), isOn);
            QVERIFY(!LoginItem(other.root()).isOn());
#ifdef Q_OS_LINUX
            QCOMPARE(QDir(home_.filePath("autostart")).entryList({"*.desktop"}).size(), isOn ? 1 : 0);
#endif
        }
    }

    void aWorkspaceThatCannotBeOpenedDoesNotHideInTheTray() {
        MainWindow window;
        window.openWorkspace(toPath(home_.filePath("unplugged").toStdString()));
        window.showInTray();
        QVERIFY(!window.isVisible() || window.isMinimized());
        QTRY_VERIFY(window.isVisible() && !window.isMinimized());
    }

    void aSecondStartBringsTheWindowOutOfTheTray() {
        const Scratch scratch;
        QVERIFY(!MainWindow::bringForwardOther(scratch.root()));
        MainWindow window;
        window.openWorkspace(scratch.root());
        window.showInTray();
        desk_.open(scratch.root());
        desk_.close();
        QVERIFY(!window.isVisible() || window.isMinimized());
        QVERIFY(!MainWindow::bringForwardOther(Scratch().root()));
        bool wasHeard = false;
        const Thread caller([&] { wasHeard = MainWindow::bringForwardOther(scratch.root() / "."); });
        const bool isBack = soon([&] { return window.isVisible() && !window.isMinimized(); });
        caller.join();
        QVERIFY(isBack && wasHeard);
    }

    void aWorkspaceThatHasBeenMovedCanBeTakenOffTheList() {
        const Path gone = toPath(home_.filePath("moved").toStdString());
        LoginItem(gone).set(true);
        desk_.open(gone);
        desk_.click("stopAtLogin");
        QTRY_VERIFY(!LoginItem(gone).isOn());
        QTRY_VERIFY(desk_.find("stopAtLogin") == nullptr);
    }

private:
    QTemporaryDir home_;
    Driver desk_;
};

QTEST_MAIN(LoginTest)
#include "login_test.moc"
