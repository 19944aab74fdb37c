#include "engine/database/sqlite.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/troubled_disk.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

std::string loadingJob() {
    return dailyJob + "[[step.write]]\ntype = 'database'\ndatabase = 'shop.db'\ntable = 'orders'\n";
}

constexpr const char* laterJob =
    "needs = ['daily'] # first\n[[step]]\nname = 's'\ntask = { type = 'log', message = 'x' }\n";

void runOnce(const Scratch& scratch) {
    scratch.put("jobs/daily.toml", loadingJob());
    scratch.put("jobs/later.toml", laterJob);
    scratch.put(dailyInput, fiveOrders);
    scratch.run();
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const UsageError& error) {
        return error.what();
    }
    return "not refused";
}

} // namespace

class JobFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void aRenamedJobKeepsItsHistoryAndItsRows() {
        const Scratch scratch;
        runOnce(scratch);
        Workspace workspace(scratch.root());
        const Job before = workspace.jobs().load("daily");
        workspace.jobFiles().rename("daily", "orders");
        const Job job = workspace.jobs().load("orders");
        QCOMPARE(workspace.days(job, {march15}).front().state, DayState::DoneWithSkips);
        VERIFY_HOLDS(scratch.read("jobs/later.toml"), "needs = ['orders'] # first");
        COMPARE_TEXT(scratch.list("logs"), "orders");
        QCOMPARE(workspace.run(job, march15, {.force = true}).counts().written, 3);
        QCOMPARE(sqlite::Database(scratch.root() / "shop.db").integer("SELECT count(*) FROM orders"), 3);
        QCOMPARE(workspace.run(before, march15, {.force = true}).status, RunStatus::NotRun);

        VERIFY_HOLDS(refusalOf([&] { workspace.jobFiles().create("daily", dailyJob); }),
                     "its files and rows still go by it");
        scratch.put("jobs/daily.toml", loadingJob());
        VERIFY_HOLDS(refusalOf([&] { std::ignore = workspace.jobs().load("daily"); }), "both known as");
        scratch.remove("jobs/daily.toml");

        workspace.jobFiles().rename("orders", "daily");
        COMPARE_TEXT(QString::fromStdString(scratch.read("jobs/daily.toml")).trimmed().toStdString(),
                     QString::fromStdString(loadingJob()).trimmed().toStdString());
        QCOMPARE(workspace.runs({.job = "daily"}).size(), 2U);
    }

    static void aRenameThatFailsAnywhereLeavesOneWholeJob() {
        for (int failing = 0;; ++failing) {
            const Scratch scratch;
            runOnce(scratch);
            const auto disk = std::make_shared<TroubledDisk>(
                [failing](int change) { change >= failing ? throw std::logic_error("dead") : void(); });
            bool isDone = true;
            try {
                Workspace(scratch.root(), builtInCatalog(), {.disk = disk}).jobFiles().rename("daily", "orders");
            } catch (const std::logic_error&) {
                isDone = false;
            }
            Workspace workspace(scratch.root());
            const std::vector<std::string> names = workspace.jobs().names();
            QCOMPARE(names.size(), 2U);
            const std::string name = names.front() == "daily" ? "daily" : "orders";
            QCOMPARE(workspace.days(workspace.jobs().load(name), {march15}).front().state, DayState::DoneWithSkips);
            QCOMPARE(workspace.jobs().load("later").needs.front(), name);
            if (isDone) {
                QVERIFY(failing > 10);
                break;
            }
        }
    }

    static void savingNeverReplacesWhatItHasNotSeen() {
#ifdef Q_OS_WIN
        QSKIP("It needs a symbolic link, which only an administrator can make.");
#endif
        const Scratch scratch;
        scratch.put("elsewhere.toml", "a");
        std::filesystem::permissions(scratch.root() / "elsewhere.toml",
                                     std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
        std::filesystem::create_symlink(scratch.root() / "elsewhere.toml", scratch.root() / "jobs/daily.toml");
        Workspace workspace(scratch.root());
        QVERIFY(!workspace.jobFiles().save("daily", "c", "b"));
        QVERIFY(!workspace.jobFiles().save("daily", "c", std::nullopt));
        COMPARE_TEXT(scratch.read("elsewhere.toml"), "a");
        QVERIFY(workspace.jobFiles().save("daily", "c", "a"));
        COMPARE_TEXT(scratch.read("elsewhere.toml"), "c");
        QVERIFY((std::filesystem::status(scratch.root() / "elsewhere.toml").permissions() &
                 std::filesystem::perms::others_read) == std::filesystem::perms::none);
    }

    static void whatWouldDoHarmIsRefused() {
        const Scratch scratch;
        runOnce(scratch);
        Workspace workspace(scratch.root());
        JobFiles files = workspace.jobFiles();
        for (const char* name : {"../x", "a/b", "con", ".hidden", "-x", "a\nb", "{date}", "x."}) {
            VERIFY_HOLDS(refusalOf([&] { files.create(name, ""); }), "cannot be the name");
        }
        VERIFY_HOLDS(refusalOf([&] { files.rename("daily", "LATER"); }), "already a job named later");
        VERIFY_HOLDS(refusalOf([&] { files.remove("daily"); }), "later waits for daily");
        {
            const auto running = os::FileLock::tryAcquire(workspace.folders().locks() / "daily.20240316.run");
            VERIFY_HOLDS(refusalOf([&] { files.rename("daily", "orders"); }), "is running");
        }
        files.duplicate("daily", "copy");
        VERIFY_HOLDS(scratch.read("jobs/copy.toml"), "table = 'orders_copy'");
        files.remove("later");
        files.remove("copy");
        COMPARE_TEXT(files.remove("daily"), "jobs/deleted/daily.toml");
        QCOMPARE(scratch.read("jobs/deleted/daily.toml"), loadingJob());
        COMPARE_TEXT(files.freshNameLike("daily"), "daily-2");
        files.create("other", dailyJob);
        VERIFY_HOLDS(refusalOf([&] { files.rename("other", "daily"); }), "would be mixed");
    }
};

QTEST_GUILESS_MAIN(JobFilesTest)
#include "job_files_test.moc"
