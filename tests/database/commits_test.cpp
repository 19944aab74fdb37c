// No row is lost or doubled by a stop, a crash, a lost connection or another run.

#include "tests/database/both_databases.h"
#include "tests/support/cli_process.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

class AfterChunk final : public Listener {
public:
    /// Once only.
    AfterChunk(int64_t chunk, std::function<void()> act) : chunk_(chunk), act_(std::move(act)) {}

    void afterChunk(const StepRun& step) override {
        if (step.counts.chunks == chunk_ && act_) {
            std::exchange(act_, {})();
        }
    }

private:
    int64_t chunk_;
    std::function<void()> act_;
};

class NoRenames final : public Disk {
    void replace(const Path& /*from*/, const Path& /*to*/) override { throw Fault("The file is open elsewhere."); }
};

} // namespace

class CommitsTest : public BothDatabases {
    Q_OBJECT

private slots:
    void chunkCommitsResumeAndRememberWhatWasRefused() {
        sql("CREATE TABLE t (id integer, amount integer CHECK (amount <> 2), batch_job text, business_date date)");
        layLoad("chunk = 3\ncommit = 'chunk'");
        scratch_->put(dailyInput, orders(10));
        VERIFY_HOLDS(runAndStopAfterChunk(2).message, "first 5 rows are in the database");
        sql("UPDATE t SET amount = amount + 100");
        const Run run = scratch_->run();
        QCOMPARE(run.counts(), (Counts{.read = 10, .written = 9, .skipped = 1, .chunks = 4}));
        COMPARE_TEXT(sql("SELECT count(*), sum(amount) FROM t"), "9 553");
        COMPARE_TEXT(scratch_->read(dailyOutput), "total=53\n");
    }

    void committedChunksThatNoLongerHoldAreReplaced_data() {
        QTest::addColumn<std::string>("input");
        QTest::addColumn<std::string>("rows");
        QTest::newRow("changed") << "id,amount\nbad\n0,50\n" + orders(10).substr(10) << std::string("11 105");
        QTest::newRow("shorter") << orders(3) + "bad\n" << std::string("3 6");
        QTest::newRow("cleared away") << orders(10) + "bad\n" << std::string("10 55");
    }
    void committedChunksThatNoLongerHoldAreReplaced() {
        QFETCH(const std::string, input);
        QFETCH(const std::string, rows);
        layLoad("chunk = 3\ncommit = 'chunk'");
        scratch_->put(dailyInput, orders(10));
        runAndStopAfterChunk(2);
        if (QTest::currentDataTag() == QString("cleared away")) {
            sql("DELETE FROM t");
        }
        scratch_->put(dailyInput, input);
        QCOMPARE(scratch_->skips(scratch_->run()).size(), 1U);
        COMPARE_TEXT(sql("SELECT count(*), sum(amount) FROM t"), rows);
        COMPARE_TEXT(scratch_->list("output"), "summary_20240315.txt");
    }

    void appendedChunksThatNoLongerHoldNeedForce() {
        layLoad("chunk = 3\ncommit = 'chunk'", "mode = 'append'");
        scratch_->put(dailyInput, orders(10));
        runAndStopAfterChunk(2);
        scratch_->put(dailyInput, "id,amount\n0,50\n" + orders(10).substr(10));
        VERIFY_HOLDS(scratch_->run().message, "--force");
        COMPARE_TEXT(sql("SELECT count(*) FROM t"), "6");
        scratch_->put(dailyInput, orders(12));
        QCOMPARE(scratch_->run().status, RunStatus::Success);
        COMPARE_TEXT(sql("SELECT count(*), sum(amount) FROM t"), "12 78");
    }

    void aRenameThatFailsAfterTheCommitDoublesNoRow() {
        layLoad("", "mode = 'append'");
        scratch_->put(dailyInput, orders(3));
        scratch_->environment.disk = std::make_shared<NoRenames>();
        VERIFY_HOLDS(scratch_->run().message, "has its rows already");
        scratch_->environment = {};
        QCOMPARE(scratch_->run().status, RunStatus::Success);
        COMPARE_TEXT(sql("SELECT count(*) FROM t"), "3");
        COMPARE_TEXT(scratch_->read(dailyOutput), "total=6\n");
    }

    void afterACrashTheFilesFollowTheDatabase_data() {
        QTest::addColumn<bool>("gotThrough");
        QTest::newRow("committed") << true;
        QTest::newRow("not committed") << false;
    }
    /// What a death during the commit leaves is laid out by hand, as that moment cannot be hit.
    void afterACrashTheFilesFollowTheDatabase() {
        QFETCH(const bool, gotThrough);
        layLoad();
        scratch_->put(dailyInput, orders(3));
        scratch_->run();
        const std::string temporary = History(Folders{scratch_->root()}.state()).outputs(1, 0).at(0).temporaryName;
        std::filesystem::rename(scratch_->root() / dailyOutput, scratch_->root() / "output" / temporary);
        sqlite::Database(Folders{scratch_->root()}.state() / "history.db")
            .executeScript(
                "UPDATE steps SET status = 'COMMITTING'; UPDATE runs SET status = 'RUNNING', state = 'running'");
        if (!gotThrough) {
            sql("DELETE FROM batchdesk_commits");
        }
        QCOMPARE(scratch_->state(), DayState::Interrupted);
        COMPARE_TEXT(scratch_->list("output"), gotThrough ? "summary_20240315.txt" : "");
        QCOMPARE(scratch_->run().state, DayState::Done);
        COMPARE_TEXT(sql("SELECT count(*) FROM t"), "3");
    }

    void aConnectionCutInMidLoadLosesAndDoublesNothing_data() {
        QTest::addColumn<std::string>("stepKeys");
        QTest::addColumn<std::string>("mode");
        for (const char* commit : {"step", "chunk"}) {
            for (const char* mode : {"replace_date", "append"}) {
                for (const int attempts : {1, 2}) {
                    QTest::addRow("%s %s %d", commit, mode, attempts)
                        << concat("chunk = 1000\ncommit = '", commit,
                                  "'\nretry = { delay = '1ms', attempts = ", attempts, " }")
                        << concat("mode = '", mode, '\'');
                }
            }
        }
    }
    void aConnectionCutInMidLoadLosesAndDoublesNothing() {
        if (!isPostgres_) {
            QSKIP("A file has no connection to cut.");
        }
        QFETCH(const std::string, stepKeys);
        QFETCH(const std::string, mode);
        layLoad(stepKeys, mode);
        scratch_->put(dailyInput, "id,amount\nbad\n" + orders(10'000).substr(10));
        AfterChunk cut(4, [this] {
            sql("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND "
                "pid <> pg_backend_pid()");
        });
        Run run = scratch_->run({.listeners = {&cut}});
        const bool mayRetry = stepKeys.ends_with("2 }");
        if (!mayRetry) {
            VERIFY_HOLDS(run.message, "was lost");
            run = scratch_->run();
        }
        QCOMPARE(run.counts(),
                 (Counts{.read = 10'001, .written = 10'000, .skipped = 1, .chunks = 11, .retries = mayRetry ? 1 : 0}));
        QCOMPARE(scratch_->skips(run).size(), 1U);
        COMPARE_TEXT(sql("SELECT count(*), count(DISTINCT id), sum(amount) FROM t"), "10000 10000 50005000");
        COMPARE_TEXT(scratch_->read(dailyOutput), "total=50005000\n");
    }

    void aBusyDatabaseIsRetried() {
        struct Releaser final : Listener {
            void onRetry(const Retry& /*retry*/) override { connection->execute("COMMIT", {}); }
            database::Connection* connection = nullptr;
        } releaser;
        releaser.connection = own_.get();
        layLoad("retry = { delay = '1ms' }", "timeout = '500ms'");
        scratch_->put(dailyInput, orders(3));
        own_->begin("t");
        const Run run = scratch_->run({.listeners = {&releaser}});
        QCOMPARE(run.status, RunStatus::Success);
        QCOMPARE(run.counts().retries, 1);
    }

    void twoRunsReplaceOneTableOneAfterTheOther() {
        layLoad("", "mode = 'replace_all'");
        scratch_->put(dailyInput, orders(40'000));
        scratch_->put("input/orders_20240316.csv", orders(40'000));
        CliProcess first(*scratch_, "--job=daily --date=20240315");
        CliProcess second(*scratch_, "--job=daily --date=20240316");
        QCOMPARE(first.finish() + second.finish(), 0);
        COMPARE_TEXT(sql("SELECT count(*) FROM t"), "40000");
    }

private:
    Run runAndStopAfterChunk(int64_t chunk) {
        const auto stop = std::make_shared<StopFlag>();
        AfterChunk stopper(chunk, [&stop] { stop->raise(); });
        return scratch_->run({.listeners = {&stopper}, .stop = stop});
    }
};

QTEST_GUILESS_MAIN(CommitsTest)
#include "commits_test.moc"
