#include "tests/scheduler/office.h"
#include "tests/support/checks.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* beforeSix = "2024-03-15T17:50:00Z";
constexpr const char* atSix = "schedule = { cron = '0 18 * * *', timezone = 'UTC', deadline = '18:30' }";
constexpr const char* onArrival = "schedule = { on_arrival = true, timezone = 'UTC' }";
constexpr const char* logTask = "\n[[step]]\nname = 's'\ntask = { type = 'log', message = 'x' }\n";

Date march(unsigned day) {
    return std::chrono::year(2024) / 3 / day;
}

std::string loadInto(const char* mode) {
    return concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/orders_{date}.csv' }\n",
                  "write = [{ type = 'database', database = 'shop.db', table = 't', mode = '", mode, "' }]\n");
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    static void itRunsOnTimeAndNotBefore() {
        Office office(beforeSix);
        office.setJob(atSix);
        office.deliver(march15);
        office.passUntil("2024-03-15T17:59:59Z");
        COMPARE_TEXT(office.takeRuns(), "");
        office.pass(1s);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
        office.passUntil("2024-03-15T19:00:00Z");
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "");
        QVERIFY(office.workspace().audit().entries("daily", allDates).at(0).signature.channel == Channel::Scheduler);
    }

    static void settingOrChangingAScheduleStartsNothing() {
        Office office(beforeSix);
        office.deliver(march(14));
        office.deliver(march15);
        office.setJob("schedule = { cron = '0 20 * * *', timezone = 'UTC' }");
        office.pass(1min);
        office.setJob("schedule = { cron = '0 9 * * *', timezone = 'UTC', on_arrival = true, deadline = '10:00' }");
        office.pass(1min);
        office.turnOff();
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "");

        office.setJob("schedule = { cron = '55 17 * * *', timezone = 'UTC' }");
        office.pass(3min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aLateFileIsHeardOfAndThenRunsItsOwnDate() {
        Office office(beforeSix);
        office.setJob(atSix);
        office.passUntil("2024-03-15T18:29:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 missing");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing");
        office.passUntil("2024-03-15T18:31:00Z");
        VERIFY_HOLDS(office.post.take().at(0)["text"].toString().toStdString(),
                     "late\nIt was not done by 18:30 on 2024-03-15. input/orders_20240315.csv has not arrived.");
        QCOMPARE(office.scratch.state(), DayState::Late);

        office.turnOff();
        office.jumpTo(at("2024-03-16T09:00:00Z"));
        office.pass(1min);
        office.deliver(march15);
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "03-15 done");
    }

    static void aDeadlineFiresThoughNoRunEverStarted() {
        Office office(beforeSix);
        office.setJob("schedule = { on_arrival = true, timezone = 'UTC', deadline = '18:00' }\n"
                      "calendar = { days = ['fri'] }");
        office.passUntil("2024-03-15T18:00:00Z");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: late");
        office.jumpTo(at("2024-03-21T23:00:00Z"));
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "");
    }

    static void aFileIsTakenOnlyOnceItHasStoppedChanging() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        std::string text;
        for (int part = 0; part < 20; ++part) {
            office.deliver(march(1), text);
            office.pass(9s, 1s);
            text += "a,b,1\n";
        }
        // Nor does a sleep count, as the copy sleeps too.
        office.jumpTo(office.now() + 1h);
        office.pass(9s, 1s);
        COMPARE_TEXT(office.takeRuns(), "");
        office.pass(1s);
        COMPARE_TEXT(office.takeRuns(), "03-01 done");
        COMPARE_TEXT(office.scratch.read("output/summary_20240301.txt"), "orders=19\ntotal=19\n");
    }

    static void aFileThatIsStillOpenIsNotTaken() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        const Path path = office.scratch.root() / dailyInput;
        auto file = Disk().open(path, os::File::Mode::Create);
        if (!os::isOpenForWriting(path)) {
            QSKIP("This file system cannot tell.");
        }
        file->write("a,b,1\n");
        office.pass(5min);
        COMPARE_TEXT(office.takeRuns(), "");
        file.reset();
        office.pass(5s);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aFileIsFoundWhereAFolderKeepsItsTime() {
        Office office(beforeSix);
        office.setJob(onArrival);
        const Path folder = office.scratch.root() / "input";
        const auto time = std::filesystem::last_write_time(folder);
        office.pass(1min);
        office.deliver(march15);
        std::filesystem::last_write_time(folder, time);
        office.pass(3min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aShareThatComesBackBringsNoNews() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.deliver(march(1));
        office.deliver(march(2));
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "input", office.scratch.root() / "away");
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "away", office.scratch.root() / "input");
        office.deliver(march(3));
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-03 done");

        // One that is sent again is news.
        office.scratch.remove("input/orders_20240301.csv");
        office.pass(1min);
        office.deliver(march(1), "a,b,12\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-01 done");
    }

    static void norDoesOneOfItsFolders() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival,
                   "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/{date:yyyy}/{date}.csv' }"));
        office.scratch.put("input/2023/20230105.csv", "a\n1\n");
        office.scratch.put("input/2024/20240105.csv", "a\n1\n");
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "input/2023", office.scratch.root() / "away");
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "away", office.scratch.root() / "input/2023");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "");
    }

    static void aDatesLookupIsWaitedForToo() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml",
                           concat(onArrival,
                                  "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/orders_{date}.csv' }\n",
                                  "process = [{ type = 'lookup', key = ['k'], read = { type = 'csv', path = "
                                  "'input/rates_{date}.csv' } }]"));
        office.look();
        office.deliver(march15, "k\na\nb\n");
        office.pass(1min);
        office.scratch.put("input/rates_20240315.csv", "k,rate\na,1\n");
        office.pass(5s);
        office.scratch.put("input/rates_20240315.csv", "k,rate\na,1\nb,2\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aFetchThatFailsHalfWayIsNoNewFile() {
#ifdef Q_OS_WIN
        QSKIP("It needs a POSIX shell.");
#endif
        Office office(beforeSix);
        office.setJob(concat(atSix, "\n[[step]]\nname = 'fetch'\ntask = { type = 'command', run = ['sh', '-c', 'echo a "
                                    ">> input/orders_20240315.csv; exit 1'] }"));
        office.passUntil("2024-03-15T18:10:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 failed");
    }

    static void aPauseOutlastsItsSchedule() {
        Office office(beforeSix);
        office.setJob(atSix);
        QVERIFY(office.workspace().pause("daily"));
        office.setJob("");
        office.pass(5s);
        office.scratch.remove("jobs/daily.toml");
        office.pass(2min);
        office.setJob(atSix);
        office.passUntil("2024-03-15T18:10:00Z");
        COMPARE_TEXT(office.takeRuns(), "");
    }

    static void anAlertIsNotRepeatedAtOnceWhereHistoryCannotBeWritten() {
        Office office(beforeSix);
        office.setJob(atSix);
        office.look();
        sqlite::Database(Folders{office.scratch.root()}.state() / "history.db")
            .executeScript(
                "CREATE TRIGGER full BEFORE UPDATE OF settled ON alerts BEGIN SELECT raise(ABORT, 'full'); END");
        office.passUntil("2024-03-15T18:03:00Z");
        QCOMPARE(office.post.visits, 1);
    }

    static void anAlertIsKeptForTheHooksOfAJobThatIsBroken() {
        Office office(beforeSix);
        office.scratch.remove("settings.toml");
        const std::string hook = concat("on = [{ event = 'missing', webhook = '", office.post.url(), "' }]");
        office.setJob(hook);
        office.post.status = 503;
        office.scratch.run();
        office.post.status = 200;
        office.setJob(hook + "\nbogus = 1");
        office.pass(5min);
        office.setJob(hook);
        office.pass(20min, 60s);
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing");
    }

    static void yesterdaysLateFileIsNotTakenForTodays() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml", "schedule = { cron = '0 18 * * *', timezone = 'UTC' }\n"
                                              "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/a.csv' }");
        office.passUntil("2024-03-15T19:30:00Z");
        office.scratch.put("input/a.csv", "a\n15\n");
        office.passUntil("2024-03-16T18:10:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 missing");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing | daily 2024-03-16: failed");
        office.scratch.put("input/a.csv", "a\n16\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-16 done");
    }

    static void anUploadRunsOnceItHasItsName() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/x_{date}*' }"));
        office.look();
        office.scratch.put("input/x_20240315.csv.part", "a\n1\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "");
        std::filesystem::rename(office.scratch.root() / "input/x_20240315.csv.part",
                                office.scratch.root() / "input/x_20240315.csv");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aSecondFileWithNoDateIsHeardOf() {
        for (const char* keys :
             {"path = 'input/a.csv'", "path = 'input/a.csv', archive = 'old/{date}'", "path = 'input/*.csv'"}) {
            Office office(beforeSix);
            office.scratch.put("jobs/daily.toml",
                               concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', ", keys, " }"));
            office.look();
            office.scratch.put("input/a.csv", "a\n1\n");
            office.pass(1min);
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "03-15 done");
            office.scratch.put(std::string_view(keys).ends_with("*.csv'") ? "input/b.csv" : "input/a.csv", "a\n22\n");
            office.pass(1min);
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "daily 2024-03-15: changed");
        }
    }

    static void aDateFarAheadIsNotStartedAndSaysWhy() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        const Date slip = std::chrono::year(2042) / 3 / 15;
        office.deliver(slip);
        office.deliver(march(18));
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-18 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2042-03-15: failed");
        Workspace workspace = office.workspace();
        VERIFY_HOLDS(workspace.days(workspace.jobs().load("daily"), {slip}).front().whyNotStarted, "a week ahead");
    }

    static void aScheduleThatWasNeverRightIsHeardOf() {
        Office office(beforeSix);
        office.setJob("schedule = { cron = '0 18 * * *', timezone = 'KST' }");
        office.setJob("bogus = 1\n# schedule = { cron = '@daily' }", "other");
        office.pass(5min);
        COMPARE_TEXT(office.post.takeSubjects().substr(0, 5) + concat(office.post.visits.load()), "daily1");
    }

    static void filesComeIntoDatedFolders() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/{date}/a.csv' }"));
        office.look();
        createFolders(office.scratch.root() / "input/20230105");
        office.pass(20s);
        office.scratch.put("input/20230105/a.csv", "a\n1\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "01-05 done");
    }

    static void aFailedDateRunsAgainOnlyForANewFileAndAResendIsOnlyTold() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        office.deliver(march15, "bad\nworse\n");
        office.pass(10min);
        COMPARE_TEXT(office.takeRuns(), "03-15 failed");
        office.deliver(march15, "a,b,1\n");
        office.pass(1min);
        office.deliver(march15, "a,b,1\n");
        office.pass(1min);
        office.deliver(march15, "a,b,2\n");
        office.pass(5min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: failed | daily 2024-03-15: changed");
        COMPARE_TEXT(office.scratch.read(dailyOutput), "orders=1\ntotal=1\n");
    }

    static void aWaitingJobRunsWhenWhatItNeedsIsDone() {
        Office office(beforeSix);
        office.setJob("");
        office.scratch.put("jobs/after.toml", concat("needs = ['daily']\n", atSix, logTask));
        office.passUntil("2024-03-15T18:40:00Z");
        VERIFY_HOLDS(office.post.take().at(0)["message"].toString().toStdString(), "It is waiting for daily.");
        office.deliver(march15);
        office.scratch.run();
        office.look();
        COMPARE_TEXT(office.takeRuns(), "after 03-15 done");
    }

    static void catchingUpGoesOldestFirstAndMakesOneDigest() {
        Office office(beforeSix);
        office.setJob("schedule = { cron = '0 18 * * *', timezone = 'UTC', catch_up = 3 }");
        office.look();
        office.turnOff();
        for (const unsigned day : {15U, 16U, 18U, 19U}) {
            office.deliver(march(day));
        }
        office.jumpTo(at("2024-03-20T09:00:00Z"));
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-17 missing, 03-18 done, 03-19 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15 to 2024-03-17: 2 late, 1 file missing");
    }

    static void aDayOffRunsOnlyIfItsFileComes() {
        Office office("2024-03-16T17:50:00Z");
        office.setJob(concat(atSix, "\ncalendar = { days = ['mon'] }"));
        office.passUntil("2024-03-16T19:00:00Z");
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "");
        office.deliver(march16);
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-16 done");
    }

    static void aPausedJobRestsAndCatchesUpOnlyIfAsked() {
        for (const MissedRuns missed : {MissedRuns::Leave, MissedRuns::CatchUp}) {
            Office office(beforeSix);
            office.setJob(atSix);
            office.deliver(march15);
            office.look();
            QVERIFY(office.workspace().pause("daily"));
            office.passUntil("2024-03-15T19:00:00Z");
            COMPARE_TEXT(office.takeRuns(), "");
            QVERIFY(office.workspace().resume("daily", missed));
            office.pass(1min);
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(),
                         missed == MissedRuns::Leave ? "" : "03-15 done");
        }
    }

    static void aBrokenJobIsHeardOfAndCatchesUpOnceItIsMended() {
        Office office(beforeSix);
        office.setJob(atSix);
        office.deliver(march15);
        office.look();
        office.setJob(concat(atSix, "\nbogus = 1"));
        office.passUntil("2024-03-15T18:10:00Z");
        const std::vector<QJsonObject> alerts = office.post.take();
        QCOMPARE(alerts.size(), 1U);
        VERIFY_HOLDS(alerts[0]["message"].toString().toStdString(), "jobs/daily.toml has a mistake on line 2");
        office.setJob(atSix);
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aFileWithNoDateInItsNameIsNeverLoadedForAnEarlierDate() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml", "schedule = { cron = '0 18 * * *', timezone = 'UTC' }\n"
                                              "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/a.csv' }");
        office.passUntil("2024-03-15T18:01:00Z");
        office.jumpTo(at("2024-03-17T17:00:00Z"));
        office.scratch.put("input/a.csv", "a\n17\n");
        office.passUntil("2024-03-17T18:01:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 missing, 03-17 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing | daily 2024-03-16: failed");

        office.jumpTo(at("2024-03-18T17:00:00Z"));
        office.scratch.put("input/a.csv", "a\n18\n");
        office.passUntil("2024-03-18T18:01:00Z");
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "03-18 done");
    }

    static void aLateFileDoesNotGoOverNewerRows() {
        for (const char* mode : {"replace_all", "replace_date"}) {
            Office office(beforeSix);
            office.scratch.put("jobs/daily.toml", loadInto(mode));
            office.look();
            for (const unsigned day : {15U, 14U}) {
                office.deliver(march(day), concat("a\n", day, '\n'));
                office.pass(1min);
            }
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), mode == std::string("replace_all")
                                                                             ? "03-15 donedaily 2024-03-14: failed"
                                                                             : "03-15 done, 03-14 done");
        }
    }

    static void anAlertWaitsForAServerThatIsDown() {
        Office office(beforeSix);
        office.setJob("schedule = { cron = '0 18 * * *', timezone = 'UTC' }");
        office.post.status = 503;
        office.passUntil("2024-03-15T18:10:00Z");
        QCOMPARE(office.post.visits, 4);
        VERIFY_HOLDS(office.workspace().alerts().lastProblem({}), "HTTP 503");
        office.post.status = 200;
        office.turnOff();
        office.passUntil("2024-03-15T20:00:00Z");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing");
        COMPARE_TEXT(office.workspace().alerts().lastProblem({}), "");
    }

    static void aClockThatGoesBackRepeatsNothing() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml", concat("repeatable = true\n", atSix, logTask));
        office.passUntil("2024-03-15T18:05:00Z");
        office.jumpTo(at(beforeSix));
        office.passUntil("2024-03-15T18:05:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 done");

        office.jumpTo(at("2030-01-01T00:00:00Z"));
        office.look();
        office.takeRuns();
        office.jumpTo(at("2024-03-16T17:50:00Z"));
        office.passUntil("2024-03-16T18:05:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-16 done");
    }
};

QTEST_GUILESS_MAIN(SchedulerTest)
#include "scheduler_test.moc"
