// Several steps, tasks and hooks. The commands are POSIX's.

#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

std::string task(std::string_view name, std::string_view keys, std::string_view stepKeys = "") {
    return concat("\n[[step]]\nname = '", name, "'\ntask = { ", keys, " }\n", stepKeys, '\n');
}

std::string shell(std::string_view name, std::string_view script, std::string_view stepKeys = "") {
    return task(name, concat("type = 'command', run = ['sh', '-c', '''", script, " ''']"), stepKeys);
}

/// Fails until the file `go` is there.
std::string gate() {
    return shell("gate", "test -e go");
}

std::string statusesOf(const Run& run) {
    std::vector<std::string> parts;
    parts.reserve(run.steps.size());
    for (const StepRun& step : run.steps) {
        parts.push_back(
            concat(step.name, ' ', step.doneIn ? concat("from ", *step.doneIn) : std::string(nameOf(step.status))));
    }
    return joined(parts);
}

/// Loads the day's orders into a table of shop.db.
std::string load(std::string_view keys) {
    return concat(
        "\n[[step]]\nname = 'load'\nread = { type = 'csv', path = 'input/orders_{date}.csv', header = false, columns = "
        "[{ name = 'id' }, "
        "{ name = 'who' }, { name = 'n', type = 'integer' }] }\nwrite = [{ type = 'database', database = 'shop.db', ",
        keys, " }]\n");
}

std::string sql(std::string_view name, std::string_view statement, std::string_view stepKeys = "") {
    return task(name, concat("type = 'sql', database = 'shop.db', sql = '", statement, '\''), stepKeys);
}

bool isAlive(const std::string& pid) {
    QProcess ps;
    ps.start("sh",
             {"-c", QString("grep -qv ') Z' /proc/%1/stat || { test ! -d /proc && kill -0 %1; }").arg(std::stoi(pid))});
    return ps.waitForFinished() && ps.exitCode() == 0;
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put(dailyInput, fiveOrders);
    }

    void aResumeKeepsFinishedStepsWithTheirSkipsAndItsFirstTime() {
        const std::string stamp = "\n[[step]]\nname = 'stamp'\nread = { type = 'list', items = ['a'] }\n"
                                  "write = [{ type = 'csv', path = 'run_{run_id}.csv', header = false, select = "
                                  "['year(now())', ':run_id'] }]";
        lay(dailyJob + shell("count", "echo x >> calls") + gate() + stamp);
        scratch_->environment.clock = [] { return Instant(march16); };
        scratch_->run();
        scratch_->environment = {};
        COMPARE_TEXT(statusesOf(scratch_->run()), "summarise from 1, count from 1, gate FAILED");
        scratch_->put("go", "");
        const Run run = scratch_->run();
        COMPARE_TEXT(statusesOf(run), "summarise from 1, count from 1, gate COMPLETED, stamp COMPLETED");
        QCOMPARE(run.state, DayState::DoneWithSkips);
        QCOMPARE(scratch_->skips(run).at(1).line, 4);
        COMPARE_TEXT(scratch_->read("calls") + scratch_->read("run_1.csv"), "x\n2024,1\n");

        QCOMPARE(cli("fix --line=4 --text=o3,Park,500"), 0);
        QCOMPARE(scratch_->run().counts().skipped, 1);
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=4\ntotal=50500\n");
    }

    void aResumeStartsAtTheFirstStepThatChanged_data() {
        QTest::addColumn<std::string>("expected");
        QTest::newRow("comment") << std::string("first from 1, summarise from 1, gate FAILED");
        for (const char* change : {"input", "fix", "definition"}) {
            QTest::newRow(change) << std::string("first from 1, summarise COMPLETED, gate FAILED");
        }
        QTest::newRow("param") << std::string("first COMPLETED, summarise COMPLETED, gate FAILED");
    }
    void aResumeStartsAtTheFirstStepThatChanged() {
        QFETCH(const std::string, expected);
        const std::string change = QTest::currentDataTag();
        QString job = QString::fromStdString("params = { p = 1 }" + task("first", "type = 'log', message = '{p}'") +
                                             dailyJob + gate());
        lay(job.toStdString());
        scratch_->run();
        if (change == "input") {
            scratch_->put(dailyInput, "a,b,1\n");
        } else if (change == "fix") {
            QCOMPARE(cli("fix --line=3 --dismiss"), 0);
        } else if (change == "comment") {
            job.replace("[step.read]", "chunk = 9 # no matter\n[step.read]");
        } else {
            change == "param" ? job.replace("p = 1", "p = 2") : job.replace("as total", "as sum");
        }
        lay(job.toStdString());
        COMPARE_TEXT(statusesOf(scratch_->run()), expected);
    }

    void aFileBetweenStepsThatWasClearedAwayIsMadeAgain() {
        lay(dailyJob + gate() + "[[step]]\nname = 'read'\nread = { type = 'csv', path = 'output/summary_{date}.txt' }" +
            task("tidy", "type = 'delete', path = 'output/*.txt'", "always = true"));
        scratch_->run();
        COMPARE_TEXT(scratch_->list("output"), "");
        scratch_->put("go", "");
        COMPARE_TEXT(statusesOf(scratch_->run()),
                     "summarise COMPLETED, gate COMPLETED, read COMPLETED, tidy COMPLETED");
    }

    void aResumeNeverPassesOnWhatAnotherDateLeft_data() {
        QTest::addColumn<std::string>("job");
        const std::string staging = load("table = 'staging', mode = 'replace_all'");
        QTest::newRow("a file")
            << QString::fromStdString(dailyJob).replace("summary_{date}", "work").toStdString() + gate() +
                   task("send", "type = 'copy', from = 'output/work.txt', to = 'output/summary_{date}.txt'");
        QTest::newRow("a table") << staging + gate() +
                                        "[[step]]\nname = 'sum'\nread = { type = 'database', database = 'shop.db', "
                                        "query = 'select n from Staging' }\n"
                                        "write = [{ type = 'keyvalue', path = 'output/summary_{date}.txt', select = "
                                        "['count(*) as orders', 'sum(n) as total'] }]";
    }
    void aResumeNeverPassesOnWhatAnotherDateLeft() {
        QFETCH(const std::string, job);
        lay(job);
        runAnotherDateInBetween();
        QCOMPARE(scratch_->run().state, DayState::DoneWithSkips);
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=3\ntotal=50000\n");
    }

    void aResumeThatCouldGoWrongEitherWayNeedsForce_data() {
        QTest::addColumn<std::string>("job");
        QTest::addColumn<std::string>("why");
        const std::string staging = load("table = 'staging', mode = 'replace_all'");
        QTest::newRow("only a command may want it") << staging + gate() << std::string("now holds another date's rows");
        QTest::newRow("a task would be repeated")
            << staging + sql("once", "select 1") + gate() + sql("use", "select * from staging")
            << std::string("would repeat step \"once\"");
    }
    void aResumeThatCouldGoWrongEitherWayNeedsForce() {
        QFETCH(const std::string, job);
        QFETCH(const std::string, why);
        lay(job);
        runAnotherDateInBetween();
        const Run run = scratch_->run();
        QCOMPARE(run.status, RunStatus::NotRun);
        VERIFY_HOLDS(run.message, why);
        QCOMPARE(scratch_->run({.force = true}).state, DayState::DoneWithSkips);
    }

    void aTableThatACleanUpEmptiedIsLoadedAgainAndNoOther() {
        for (const char* cleanUp : {"delete from staging", "select 1"}) {
            init();
            lay(load("table = 'staging'") + gate() + sql("merge", "create table final as select * from staging") +
                sql("tidy", cleanUp, "always = true"));
            scratch_->run();
            scratch_->put("go", "");
            QCOMPARE(scratch_->run().steps.at(0).doneIn.has_value(), *cleanUp == 's');
            QCOMPARE(integer("SELECT sum(n) FROM final"), 50'000);
        }
    }

    void appendedRowsThatCannotBeAccountedForNeedForce() {
        const std::string job = "repeatable = true" + load("table = 't', mode = 'append'") + gate();
        lay(job);
        scratch_->run();
        lay(QString::fromStdString(job).replace("'load'", "'renamed'").toStdString());
        VERIFY_HOLDS(scratch_->run().message, "no telling which of its rows");
        QCOMPARE(integer("SELECT count(*) FROM t"), 3);

        init();
        lay(job + sql("tidy", "delete from t where n < 9000", "always = true"));
        scratch_->run();
        QCOMPARE(scratch_->run().status, RunStatus::NotRun);
    }

    void aCleanUpThatAppendsDoesSoInEveryAttempt() {
        lay("repeatable = true" + gate() + load("table = 't', mode = 'append'") + "always = true");
        scratch_->run();
        scratch_->put("go", "");
        QCOMPARE(scratch_->run().state, DayState::DoneWithSkips);
        QCOMPARE(integer("SELECT count(*) FROM t"), 6);
    }

    void fixesDoNotOverwriteAnotherDatesRowsWithoutForce() {
        lay(load("table = 't', mode = 'upsert', key = ['id']"));
        runAnotherDateInBetween();
        QCOMPARE(cli("fix --line=3 --dismiss"), 0);
        VERIFY_HOLDS(scratch_->run().message, "another date has since written to the table t");
        QCOMPARE(integer("SELECT n FROM t WHERE id = 'o1'"), 16);
    }

    void tasksBeforeTheReaderFollowAMovedFileToo() {
        scratch_->put("inbox/orders.csv", fiveOrders);
        std::filesystem::last_write_time(scratch_->root() / "inbox/orders.csv",
                                         std::filesystem::file_time_type::clock::now() - std::chrono::days(40));
        lay(task("wait", "type = 'wait_for_file', path = 'inbox/orders.csv', timeout = '100ms'") +
            task("take", "type = 'copy', from = 'inbox/orders.csv', to = 'input/orders_{date}.csv'") + dailyJob +
            task("archive", "type = 'move', from = 'inbox/orders.csv', to = 'done/{date}.csv'") +
            task("purge", "type = 'delete', path = 'done/*', older_than = '30d'"));
        scratch_->run();
        QCOMPARE(cli("fix --line=4 --text=o3,Park,500"), 0);
        QCOMPARE(scratch_->run().counts().written, 4);
        scratch_->put("inbox/orders.csv", "the,next,1\n");
        QCOMPARE(scratch_->run({.force = true}).counts().written, 4);
        COMPARE_TEXT(scratch_->list("inbox") + ' ' + scratch_->list("done"), "orders.csv 20240315.csv");
    }

    void aBrokenJobsInputIsStillKept() {
        lay("chunck = 5" + dailyJob);
        scratch_->put("jobs/sweep.toml", task("s", "type = 'delete', path = 'input/*.csv'"));
        CliProcess sweep(*scratch_, "--job=sweep");
        QCOMPARE(sweep.finish(), 0);
        VERIFY_HOLDS(sweep.messages, "jobs/daily.toml, which has a mistake");
        QVERIFY(scratch_->has(dailyInput));
    }

    void eachLineOfASecretIsConcealed() {
        qputenv("BATCHDESK_SECRET_KEY", "hunter2-first\n  hunter2-second\n");
        lay(task("s", "type = 'command', run = ['echo', '{secret:key}']"));
        CliProcess process(*scratch_, "--job=daily");
        QCOMPARE(process.finish(), 0);
        QCOMPARE(QString::fromStdString(process.messages).count("] {secret:key}\n"), 2);
    }

    void aLateInputDoesNotRepeatTheStepsBeforeIt() {
        scratch_->remove(dailyInput);
        lay(task("first", "type = 'log', message = 'once'") + dailyJob);
        QCOMPARE(scratch_->run().state, DayState::Missing);
        scratch_->put(dailyInput, fiveOrders);
        COMPARE_TEXT(statusesOf(scratch_->run()), "first from 1, summarise COMPLETED");
    }

    void aCleanUpsFailureDoesNotHideTheFirst() {
        lay(shell("work", "echo no paper; exit 3") + shell("next", "true") + shell("tidy", "exit 4", "always = true"));
        const Run run = scratch_->run();
        COMPARE_TEXT(run.message,
                     "Step \"work\" failed. The command sh exited with code 3. Its last line was: no paper "
                     "Step \"tidy\" failed afterwards. The command sh exited with code 4.");
    }

    void aStopEndsACommandWithItsChildrenAndCleanUpRuns() {
        lay(shell("work", "sleep 600 & echo $! > pid.new; mv pid.new pid; wait") +
            shell("tidy", "touch tidied", "always = true"));
        CliProcess process(*scratch_, "--job=daily --date=20240315");
        QTRY_VERIFY(scratch_->has("pid"));
        QVERIFY(isAlive(scratch_->read("pid")));
        process.terminate();
        QCOMPARE(process.finish(), 4);
        QVERIFY(scratch_->has("tidied"));
        QTRY_VERIFY(!isAlive(scratch_->read("pid")));
    }

    void aCommandHasADeadlineGetsValuesAsDataAndNoOtherSecrets() {
        qputenv("BATCHDESK_SECRET_OTHER", "hunter2");
        lay("params = { p = 'a b; touch hacked' }" +
            task(
                "s",
                R"(type = 'command', timeout = '1s', run = ['sh', '-c', 'echo "$1[$BATCHDESK_SECRET_OTHER]" > got; sleep 600', 'sh', '{p}'])"));
        VERIFY_HOLDS(scratch_->run().message, "longer than its `timeout`");
        COMPARE_TEXT(scratch_->read("got"), "a b; touch hacked[]\n");
    }

    void historyFollowsAMovedInput() {
        lay(dailyJob + task("archive", "type = 'move', from = 'input/orders_{date}.csv', to = 'done/'") + gate());
        scratch_->run();
        scratch_->put("go", "");
        QCOMPARE(scratch_->run().state, DayState::DoneWithSkips);
        QCOMPARE(cli("fix --line=4 --text=o3,Park,500"), 0);
        QCOMPARE(scratch_->run().counts().written, 4);
        COMPARE_TEXT(scratch_->list("input") + '/' + scratch_->list("done"), "/orders_20240315.csv");

        scratch_->put(dailyInput, "a,b,1\n");
        QCOMPARE(scratch_->state(), DayState::Changed);
        VERIFY_HOLDS(scratch_->run({.force = true}).message, "ever moved over");
        COMPARE_TEXT(scratch_->read("done/orders_20240315.csv"), fiveOrders);
    }

    void aRerunDoesNotTakeTheNextDaysUndatedFile() {
        lay(QString::fromStdString(dailyJob).replace("orders_{date}", "orders").toStdString() +
            task("archive", "type = 'move', from = 'input/orders.csv', to = 'done/{date}.csv'"));
        scratch_->put("input/orders.csv", "a,b,1\n");
        scratch_->run();
        scratch_->put("input/orders.csv", "a,b,2\n");
        QCOMPARE(scratch_->state(), DayState::Done);
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::Success);
        scratch_->run({}, march16);
        COMPARE_TEXT(scratch_->read(dailyOutput) + scratch_->read("done/20240316.csv"), "orders=1\ntotal=1\na,b,2\n");
    }

    void anInputThatNoStepHasReadIsNeitherMovedNorDeleted() {
        scratch_->put("input/orders_20240316.csv", fiveOrders);
        scratch_->put("input/note.csv", "x");
        scratch_->put("jobs/sweep.toml", task("s", "type = 'delete', path = 'input/*.csv'"));
        lay(gate() + dailyJob +
            task("archive", "type = 'move', from = './input/orders_{date}.csv', to = 'done/'", "always = true"));
        VERIFY_HOLDS(scratch_->run().message, "so it was not moved");
        lay(dailyJob);
        scratch_->run();
        QCOMPARE(CliProcess(*scratch_, "--job=sweep").finish(), 0);
        COMPARE_TEXT(scratch_->list("input"), "orders_20240316.csv");
    }

    void filesAreAwaitedCopiedAndDeletedByAge() {
        scratch_->put("old/a.log", "a");
        scratch_->put("old/b.log", "b");
        std::filesystem::last_write_time(scratch_->root() / "old/a.log",
                                         std::filesystem::file_time_type::clock::now() - std::chrono::days(8));
        lay(task("wait", "type = 'wait_for_file', path = 'late.csv', timeout = '100ms'") +
            task("copy", "type = 'copy', from = 'late.csv', to = 'copies/{date}.csv'") +
            task("sweep", "type = 'delete', path = 'old/*.log', older_than = '7d'"));
        VERIFY_HOLDS(scratch_->run().message, "late.csv did not arrive");
        const std::string content(3'000'000, 'x');
        scratch_->put("late.csv", content);
        QCOMPARE(scratch_->run({.dryRun = true}).status, RunStatus::Success);
        QVERIFY(!scratch_->has("copies"));
        QCOMPARE(scratch_->run().status, RunStatus::Success);
        QVERIFY(scratch_->read("copies/20240315.csv") == content);
        COMPARE_TEXT(scratch_->list("copies") + ' ' + scratch_->list("old"), "20240315.csv b.log");
    }

    void aStateIsAnnouncedOnceForEachChange() {
        std::string hooks;
        for (const char* event : {"missing", "failed", "done_with_skips", "changed"}) {
            hooks += concat("[[on]]\nevent = '", event, "'\ncommand = ['sh', '-c', 'cat >> heard']\n");
        }
        lay(hooks + dailyJob + gate());
        scratch_->remove(dailyInput);
        const auto runTwice = [this] {
            scratch_->run({.dryRun = true});
            scratch_->run();
            scratch_->run();
        };
        runTwice();
        scratch_->put(dailyInput, fiveOrders);
        runTwice();
        scratch_->put("go", "");
        runTwice();
        scratch_->put(dailyInput, "a,b,1\n");
        runTwice();
        QStringList heard;
        for (const QString& line : QString::fromStdString(scratch_->read("heard")).split('\n', Qt::SkipEmptyParts)) {
            const QJsonObject run = QJsonDocument::fromJson(line.toUtf8()).object();
            heard << QString("%1 %2").arg(run["event"].toString()).arg(run["read"].toInt());
        }
        QCOMPARE(heard.join(", "), "missing 0, failed 5, done_with_skips 5, changed 0");
    }

    void aHookSeesTheDateDoneAndItsFailureChangesNothing() {
        scratch_->put("jobs/next.toml", "needs = ['daily']" + shell("s", "touch followed"));
        lay(concat("on = [{ event = 'before_step', command = ['false'] }, { event = 'after_job', command = ['",
                   BATCHDESK_CLI, "', '--job=next', '--date={date}'] }]", dailyJob));
        QCOMPARE(scratch_->run().state, DayState::DoneWithSkips);
        VERIFY_HOLDS(Workspace(scratch_->root()).findRun(1).value_or(Run{}).message, "The hook on before_step failed");
        QVERIFY(scratch_->has("followed"));
    }

    void aDateKeepsTheParamsThatItWasGiven() {
        lay("params = { to = 'east' }" + QString::fromStdString(dailyJob).replace("output/", "{to}/").toStdString() +
            gate());
        QCOMPARE(cli("run --param to=west"), 5);
        scratch_->put("go", "");
        COMPARE_TEXT(statusesOf(scratch_->run({.keepsParams = true})), "summarise from 1, gate COMPLETED");
        QCOMPARE(scratch_->state(), DayState::DoneWithSkips);
        VERIFY_HOLDS(scratch_->run().message, "The param to was \"west\"");
        QVERIFY(!scratch_->has("east"));
        for (const char* bad : {"too=1", "to", "to=/tmp", "to=a/../..", "to=", "to=a --param to=b"}) {
            QCOMPARE(cli(QString("run --force --param ") + bad), 2);
        }
    }

    void keysThatOutgrowTheirBudgetFailTheStepByName() {
        std::string input;
        for (int i = 0; i < 100'000; ++i) {
            input += concat("order-number-", i, ",Kim,1\n");
        }
        scratch_->put(dailyInput, input);
        for (const auto& [keys, name] : {std::pair("group_by = ['id']", "`group_by`"),
                                         {"[[step.process]]\ntype = 'dedupe'\nkey = ['id']", "`dedupe`"},
                                         {"[[step.process]]\ntype = 'lookup'\nkey = ['id']\nread = { type = 'csv', "
                                          "path = 'input/orders_{date}.csv', header = false, columns = [{ name = 'id' "
                                          "}, { name = 'a' }, { name = 'b' }] }",
                                          "`lookup`"}}) {
            lay("key_memory_mb = 1" + dailyJob + keys);
            VERIFY_HOLDS(scratch_->run().message, concat("The keys of ", name));
        }
    }

private:
    void lay(const std::string& job) const { scratch_->put("jobs/daily.toml", job); }
    [[nodiscard]] int cli(const QString& arguments) const {
        return CliProcess(*scratch_, arguments + " --job=daily --date=20240315").finish();
    }

    [[nodiscard]] int64_t integer(const std::string& query) const {
        return sqlite::Database(scratch_->root() / "shop.db").integer(query);
    }

    /// 15 March runs with the gate shut, and then 16 March with it open.
    void runAnotherDateInBetween() const {
        scratch_->run();
        scratch_->put("go", "");
        scratch_->put("input/orders_20240316.csv", "o1,Kim,16\n");
        QCOMPARE(scratch_->run({}, march16).state, DayState::Done);
    }

    std::unique_ptr<Scratch> scratch_;
};

QTEST_GUILESS_MAIN(StepsTest)
#include "steps_test.moc"
