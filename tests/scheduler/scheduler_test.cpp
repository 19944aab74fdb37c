#include "tests/scheduler/office.h"
#include "tests/support/checks.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* atSix = "schedule = { cron = '0 18 * * *', timezone = 'UTC', deadline = '18:30' }";
constexpr const char* logTask = "\n[[step]]\nname = 's'\ntask = { type = 'log', message = 'x' }\n";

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

    static void aCopyStartsPausedAndARenamedJobCarriesOn() {
        Office office(beforeSix);
        office.setJob(atSix);
        office.deliver(march15);
        office.look();
        office.turnOff();
        office.workspace().jobFiles().duplicate("daily", "copy");
        office.workspace().jobFiles().rename("daily", "renamed");
        office.jumpTo(at("2024-03-15T18:10:00Z"));
        office.pass(1min);
        office.passUntil("2024-03-16T18:05:00Z");
        COMPARE_TEXT(office.takeRuns(), "renamed 03-15 done, renamed 03-16 missing");
    }

    static void anInterruptedDateThatIsRefusedIsTriedOnlyNowAndThen() {
        Office office(beforeSix);
        office.setJob(atSix);
        office.setJob("", "other");
        office.passUntil("2024-03-15T18:01:00Z");
        office.turnOff();
        office.takeRuns();
        office.post.take();
        sqlite::Database(Folders{office.scratch.root()}.state() / "history.db")
            .executeScript("UPDATE runs SET status = 'INTERRUPTED', state = 'interrupted'");
        office.deliver(march15);
        Workspace workspace = office.workspace();
        workspace.run(workspace.jobs().load("other"), march15);
        office.pass(100s);
        COMPARE_TEXT(office.takeRuns(), "03-15 interrupted, 03-15 interrupted");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: failed");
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

    static void aScheduleThatWasNeverRightIsHeardOf() {
        Office office(beforeSix);
        office.setJob("schedule = { cron = '0 18 * * *', timezone = 'KST' }");
        office.setJob("bogus = 1\n# schedule = { cron = '@daily' }", "other");
        office.pass(5min);
        COMPARE_TEXT(office.post.takeSubjects().substr(0, 5) + concat(office.post.visits.load()), "daily1");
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
