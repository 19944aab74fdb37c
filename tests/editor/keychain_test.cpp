#include "engine/system/keychain.h"
#include "tests/desk/driver.h"
#include "tests/support/postgres.h"

#include <QDirIterator>
#include <QProcess>

using namespace batchdesk;
using namespace batchdesk::test;

class KeychainTest : public QObject {
    Q_OBJECT

private slots:
    static void aPasswordIsTestedAndGoesOnlyToTheKeychain() {
        Postgres server;
        const QString url = QString::fromStdString(server.newDatabase());
        const Scratch scratch;
        scratch.put(dailyInput, "store,amount\nSeoul,1.50\nBusan,2\n");
        Driver desk;
        desk.open(scratch.root());
        desk.drop(scratch.root() / dailyInput);
        desk.click("nextStage");
        desk.click("goalTable");
        desk.type("step.0.write.0.database", url);
        desk.type("step.0.write.0.password", "wrong");
        desk.click("testConnection");
        QTRY_VERIFY2(desk.text("connection").contains("password authentication failed"),
                     qPrintable(desk.text("connection")));
        desk.type("step.0.write.0.password", Postgres::password);
        desk.click("testConnection");
        QTRY_VERIFY2(desk.text("connection").startsWith("Connected"), qPrintable(desk.text("connection")));
        const std::string secret = url.section("://", 1).toStdString();
        COMPARE_TEXT(readFromKeychain(secret), "");

        desk.click("nextStage");
        QTRY_COMPARE(desk.text("headline"), "The dry run went through");
        desk.click("createAndProcess");
        QTRY_COMPARE(desk.stateOn(march15), "Done");
        COMPARE_TEXT(readFromKeychain(secret), Postgres::password);

        // In an address it is taken out as well.
        desk.click("editJob");
        desk.clickRow("outline", "Write: Database table");
        QTRY_COMPARE(desk.text("passwordState"), "It is taken from the keychain.");
        desk.type("step.0.write.0.database", QString(url).replace('@', ":hunter%403@"));
        desk.click("save");
        QTRY_VERIFY(!desk.isEnabled("save"));
        COMPARE_TEXT(readFromKeychain(secret), "hunter@3");
        desk.type("step.0.write.0.password", Postgres::password);
        desk.click("save");
        QTRY_VERIFY(!desk.isEnabled("save"));
        desk.close();

        QProcess cli;
        cli.start(BATCHDESK_CLI, {"--workspace", QString::fromStdString(toUtf8(scratch.root())), "--job", "orders",
                                  "--date", "20240315", "--force"});
        QVERIFY(cli.waitForFinished());
        VERIFY_HOLDS((cli.readAllStandardOutput() + cli.readAllStandardError()).toStdString(),
                     "SUCCESS read=2 written=2");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.root())) {
            QVERIFY2(!entry.is_regular_file() ||
                         readFile(entry.path()).value_or("").find("hunter") == std::string::npos,
                     entry.path().c_str());
        }
    }

    static void soDoesThatOfTheMailServer() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        Driver desk;
        desk.open(scratch.root());
        desk.trigger("settings");
        desk.choose("settingsTabs", "Mail server");
        desk.type("mail.server", "localhost");
        desk.type("mail.user", "kim");
        desk.type("mail.password", " hunter{4} ");
        desk.type("mail.from", "desk@example.com");
        desk.click("saveSettings");
        QTRY_VERIFY(scratch.has("settings.toml"));
        VERIFY_HOLDS(scratch.read("settings.toml"), "password = \"{secret:kim@localhost}\"");
        COMPARE_TEXT(readFromKeychain("kim@localhost"), " hunter{4} ");
    }
};

QTEST_MAIN(KeychainTest)
#include "keychain_test.moc"
