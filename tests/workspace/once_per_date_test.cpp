#include "engine/demo/demo.h"
#include "engine/history/store.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

std::string dailyWith(const char* old, const char* replacement) {
    return QString::fromStdString(dailyJob).replace(old, replacement).toStdString();
}

constexpr const char* copyThroughWorkFile = R"(
[[step.write]]
type = 'csv'
path = 'clean.csv'
[[step]]
name = 'copy'
read = { type = 'csv', path = 'clean.csv' }
write = [{ type = 'csv', path = 'copy_{date}.csv', select = ['amount'] }])";

constexpr const char* optionalStep = R"(
[[step]]
name = 'extra'
read = { type = 'csv', path = 'input/extra_{date}.csv', missing = 'skip' })";

/// Does something once, in the middle of a step.
class Meddler final : public Listener {
public:
    explicit Meddler(std::function<void()> action) : action_(std::move(action)) {}
    void afterChunk(const StepRun& /*step*/) override {
        std::exchange(action_, [] {})();
    }

    [[nodiscard]] RunOptions options() {
        return {.tuning = {.chunk = 1, .threads = 1, .blockBytes = 8}, .listeners = {this}};
    }

private:
    std::function<void()> action_;
};

} // namespace

class OncePerDateTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, "a,b,1\na,b,2\na,b,4\n");
    }

    void aChangeThatKeepsSizeAndTimeIsNoticed() {
        const Path input = scratch_->root() / dailyInput;
        QTest::qSleep(2100); // Until the file's stamp is old enough to be trusted.
        scratch_->run();
        QCOMPARE(openHistory(scratch_->root() / ".batchdesk").integer("SELECT count(*) FROM fingerprints"), 1);
        const auto modified = std::filesystem::last_write_time(input);
        scratch_->put(dailyInput, "a,b,9\na,b,2\na,b,4\n");
        std::filesystem::last_write_time(input, modified);
        QCOMPARE(scratch_->state(), DayState::Changed);
        QTest::qSleep(2100);
        QCOMPARE(scratch_->state(), DayState::Changed);
    }

    void aGoneInputKeepsTheStateAndRefusesForce() {
        scratch_->run();
        scratch_->remove(dailyInput);
        QCOMPARE(scratch_->run().state, DayState::Done);
        const Run forced = scratch_->run({.force = true});
        QCOMPARE(forced.status, RunStatus::NotRun);
        VERIFY_HOLDS(forced.message, dailyInput);
        QCOMPARE(scratch_->state(), DayState::Done);
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=3\ntotal=7\n");
    }

    void onlyAVanishedOutputIsMadeAgain() {
        scratch_->put("jobs/daily.toml", dailyJob + "[[step.write]]\ntype = 'csv'\npath = 'latest.csv'\n");
        scratch_->run();
        scratch_->put("latest.csv", "a later day");
        scratch_->remove(dailyOutput);
        QCOMPARE(scratch_->state(), DayState::Done);
        QCOMPARE(scratch_->run().counts().read, 3);
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=3\ntotal=7\n");
        COMPARE_TEXT(scratch_->read("latest.csv"), "a later day");
        QCOMPARE(scratch_->run().counts().read, 0);
    }

    void anUndatedOutputIsRemadeOnlyByTheDateThatLastWroteIt() {
        scratch_->put("jobs/daily.toml", dailyWith("summary_{date}", "latest"));
        scratch_->put("input/orders_20240316.csv", "a,b,16\n");
        for (int pass = 0; pass < 2; ++pass) {
            scratch_->remove("output");
            scratch_->run();
            scratch_->run({}, march16);
            COMPARE_TEXT(scratch_->read("output/latest.txt"), "orders=1\ntotal=16\n");
        }
    }

    void anOutputIsNotRemadeFromAnotherDatesWorkFile() {
        scratch_->put("jobs/daily.toml", dailyJob + copyThroughWorkFile);
        scratch_->put("input/orders_20240316.csv", "a,b,16\n");
        scratch_->run();
        scratch_->run({}, march16);
        scratch_->remove("copy_20240315.csv");
        VERIFY_HOLDS(scratch_->run().message, "clean.csv has since served another run");
        QVERIFY(!scratch_->has("copy_20240315.csv"));
    }

    void anEditedJobDoesNotRemakeOnlySomeOutputs() {
        scratch_->put("jobs/daily.toml", dailyJob + "[[step.write]]\ntype = 'csv'\npath = 'all.csv'\n");
        scratch_->run();
        scratch_->put("jobs/daily.toml", scratch_->read("jobs/daily.toml") + "header = false\n");
        scratch_->remove("all.csv");
        VERIFY_HOLDS(scratch_->run().message, "edited");
        scratch_->remove(dailyOutput);
        QCOMPARE(scratch_->run().counts().read, 3);
    }

    void aRemakeThatDoesNotEndLeavesTheDayProcessed() {
        scratch_->run();
        scratch_->remove(dailyOutput);
        DayState meanwhile = DayState::Pending;
        Meddler meddler([&] {
            meanwhile = scratch_->state();
            Workspace(scratch_->root()).stop("daily", march15);
        });
        QCOMPARE(scratch_->run(meddler.options()).status, RunStatus::Stopped);
        QCOMPARE(meanwhile, DayState::Running);
        QCOMPARE(scratch_->state(), DayState::Done);
        scratch_->put(dailyInput, "a,b,9\n");
        QCOMPARE(scratch_->run().status, RunStatus::NotRun);
    }

    void anotherJobsOutputIsReplacedOnlyUnderForce() {
        scratch_->put("jobs/copied.toml", dailyJob);
        Workspace workspace(scratch_->root());
        workspace.run(workspace.jobs().load("copied"), march15);
        const Run run = scratch_->run();
        QCOMPARE(run.status, RunStatus::NotRun);
        VERIFY_HOLDS(run.message, "the job copied");
        QCOMPARE(scratch_->run({.force = true}).state, DayState::Done);
    }

    void aFailedDayDoesNotTurnDoneBecauseOfAForeignOutput() {
        scratch_->put(dailyOutput, "by hand");
        scratch_->put(dailyInput, "broken\n");
        QCOMPARE(scratch_->run({.force = true}).state, DayState::Failed);
        QCOMPARE(scratch_->run().state, DayState::Failed);
        QCOMPARE(scratch_->state(), DayState::Failed);
    }

    void eachStepIsComparedWithItsOwnInput() {
        scratch_->run();
        scratch_->put("jobs/daily.toml", dailyJob + optionalStep);
        QCOMPARE(scratch_->run({.force = true}).state, DayState::Done);

        scratch_->put("input/extra_20240315.csv", "n\n1\n");
        QCOMPARE(scratch_->run().state, DayState::Changed);
        QCOMPARE(scratch_->run({.force = true}).counts().read, 4);

        scratch_->put("input/extra_20240315.csv", scratch_->read(dailyInput));
        scratch_->put(dailyInput, "n\n1\n");
        QCOMPARE(scratch_->state(), DayState::Changed);
    }

    void anAbsentOptionalInputHidesNothingOfEarlierSteps() {
        scratch_->put("jobs/daily.toml", dailyJob + optionalStep);
        scratch_->put(dailyInput, "a,b,1\nbroken\n");
        const Run run = scratch_->run();
        QCOMPARE(run.state, DayState::DoneWithSkips);
        QCOMPARE(run.errors(), 1);
        scratch_->put(dailyInput, "a,b,2\n");
        QCOMPARE(scratch_->run().status, RunStatus::NotRun);
    }

    void lastMonthsFileIsNotLoadedAgain() {
        scratch_->put("jobs/daily.toml", dailyWith("orders_{date}", "orders_{date:dd}"));
        scratch_->put("input/orders_15.csv", "a,b,1\n");
        QCOMPARE(scratch_->run().state, DayState::Done);
        QCOMPARE(scratch_->run({}, march15 + std::chrono::days(31)).state, DayState::Missing);
    }

    void aStopBetweenTwoDatesEndsTheRange() {
        Workspace workspace(scratch_->root());
        std::vector<RunStatus> statuses;
        workspace.run(workspace.jobs().load("daily"), {.first = march15, .last = march15 + std::chrono::days(9)}, {},
                      [&](const Run& run) {
                          statuses.push_back(run.status);
                          Workspace(scratch_->root()).stop("daily", std::nullopt);
                      });
        QCOMPARE(statuses, (std::vector{RunStatus::Success, RunStatus::Stopped}));
        QCOMPARE(scratch_->state(march16), DayState::Pending);
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::Success);
    }

    void aStopForADateThatIsNotRunningDoesNotEndTheRangeLater() {
        const DateRange dates{.first = march15, .last = march15 + std::chrono::days(3)};
        Workspace workspace(scratch_->root());
        std::vector<RunStatus> statuses;
        workspace.run(workspace.jobs().load("daily"), dates, {}, [&](const Run& run) {
            statuses.push_back(run.status);
            if (run.day.date == march15) {
                Workspace(scratch_->root()).stop("daily", march16);
            }
        });
        QCOMPARE(statuses.size(), 4U);
        QCOMPARE(std::ranges::count(statuses, RunStatus::Stopped), 0);
    }

    void aForeignOutputIsSafeAfterAMissingDay() {
        QCOMPARE(scratch_->run({.force = true}, march16).state, DayState::Missing);
        scratch_->put("output/summary_20240316.txt", "by hand");
        scratch_->put("input/orders_20240316.csv", "a,b,1\n");
        QCOMPARE(scratch_->run({}, march16).state, DayState::Done);
        COMPARE_TEXT(scratch_->read("output/summary_20240316.txt"), "by hand");
        QCOMPARE(scratch_->run({.force = true}, march16).counts().read, 1);
    }

    void aFileWithoutADateIsLoadedOnce() {
        scratch_->put("jobs/daily.toml", dailyWith("orders_{date}", "orders"));
        scratch_->put("input/orders.csv", "a,b,1\n");
        QCOMPARE(scratch_->run().state, DayState::Done);
        const Run stale = scratch_->run({.force = true}, march16);
        QCOMPARE(stale.state, DayState::Missing);
        VERIFY_HOLDS(stale.message, "2024-03-15");

        scratch_->put("input/orders.csv", "a,b,2\n");
        QCOMPARE(scratch_->run({}, march16).state, DayState::Done);
        QCOMPARE(scratch_->state(), DayState::Done);
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::NotRun);
        scratch_->put("input/orders.csv", "a,b,3\n");
        QCOMPARE(scratch_->state(), DayState::Done);
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::NotRun);
        VERIFY_HOLDS(scratch_->run({}, march16).message, "a later date's file");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=1\ntotal=1\n");
    }

    void noInput() {
        scratch_->put(dailyInput, "");
        QCOMPARE(scratch_->run().state, DayState::Missing);
        scratch_->put("jobs/daily.toml", dailyWith("header", "missing = 'skip'\nheader"));
        const Run run = scratch_->run();
        QCOMPARE(run.status, RunStatus::Success);
        QCOMPARE(run.errors(), 0);
        QCOMPARE(scratch_->state(), DayState::NotExpected);
    }

    void anUnreachableFolderIsAFailureButAnAbsentDatedOneIsNot() {
        scratch_->put("jobs/daily.toml", dailyWith("input/orders_{date}", "share/{date}/orders"));
        QCOMPARE(scratch_->run().state, DayState::Failed);
        scratch_->put("share/readme", "");
        QCOMPARE(scratch_->run().state, DayState::Missing);
    }

    void noRecordsReplaceAnOutputOnlyUnderForce() {
        scratch_->put("jobs/daily.toml", dailyWith("summary_{date}", "latest"));
        scratch_->run();
        scratch_->put("input/orders_20240316.csv", "\n");
        VERIFY_HOLDS(scratch_->run({}, march16).message, "--force");
        COMPARE_TEXT(scratch_->read("output/latest.txt"), "orders=3\ntotal=7\n");
        QCOMPARE(scratch_->run({.force = true}, march16).state, DayState::Done);
        COMPARE_TEXT(scratch_->read("output/latest.txt"), "orders=0\ntotal=0\n");
    }

    void anInputThatChangesWhileItIsReadFailsTheStep() {
        for (const char* content : {"a,b,1\n", "a,b,1\na,b,2\na,b,4\na,b,8\n"}) {
            scratch_->put(dailyInput, "a,b,1\na,b,2\na,b,4\n");
            Meddler meddler([&] { scratch_->put(dailyInput, content); });
            VERIFY_HOLDS(scratch_->run(meddler.options()).message, "changed while it was being read");
            COMPARE_TEXT(scratch_->list("output"), "");
        }
    }

    void oneRunAtATimeButDryRunsAndOtherDatesGoAhead() {
        std::vector<Run> meanwhile;
        Meddler meddler([&] {
            meanwhile = {scratch_->run({.force = true}), scratch_->run({.dryRun = true}), scratch_->run({}, march16)};
        });
        QCOMPARE(scratch_->run(meddler.options()).status, RunStatus::Success);
        QCOMPARE(meanwhile.at(0).status, RunStatus::NotRun);
        QCOMPARE(meanwhile.at(0).state, DayState::Running);
        QCOMPARE(meanwhile.at(1).counts().read, 3);
        QCOMPARE(meanwhile.at(2).state, DayState::Missing);
        COMPARE_TEXT(scratch_->list(".batchdesk/locks"), "");
    }

    void aStopEndsTheRangeAndAPlainRunGoesOn() {
        Meddler meddler([&] { Workspace(scratch_->root()).stop("daily", std::nullopt); });
        Workspace workspace(scratch_->root());
        std::vector<RunStatus> statuses;
        workspace.run(workspace.jobs().load("daily"), {.first = march15, .last = march16}, meddler.options(),
                      [&](const Run& run) { statuses.push_back(run.status); });
        QCOMPARE(statuses, std::vector{RunStatus::Stopped});
        COMPARE_TEXT(scratch_->list("output"), "");
        QCOMPARE(scratch_->state(), DayState::Stopped);
        QCOMPARE(scratch_->run().state, DayState::Done);
    }

    void aDryRunLeavesOnlyItsHistory() {
        scratch_->put(dailyInput, "a,b,1\nbroken\n");
        const Run run = scratch_->run({.dryRun = true});
        QCOMPARE(scratch_->skips(run).size(), 1U);
        QCOMPARE(run.state, DayState::Pending);
        COMPARE_TEXT(scratch_->list(""), ".batchdesk input jobs");
    }

    void aLaterStepReadsWhatAnEarlierOneWrote() {
        scratch_->put("jobs/daily.toml", dailyJob + copyThroughWorkFile);
        QCOMPARE(scratch_->run({.dryRun = true}).status, RunStatus::Success);
        QCOMPARE(scratch_->run().counts().read, 6);
        COMPARE_TEXT(scratch_->read("copy_20240315.csv"), "amount\n1\n2\n4\n");
        scratch_->remove("clean.csv");
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::Success);
    }

    void theErrorLogKeepsEveryRun() {
        scratch_->put(dailyInput, "a,b,1\n\"x\n\x1b\",b,y\n");
        scratch_->run();
        scratch_->put(dailyInput, "a,b,1\n");
        scratch_->run({.force = true});
        const std::string log = scratch_->read("logs/daily/errors_20240315.log");
        VERIFY_HOLDS(
            log,
            "input/orders_20240315.csv:2: amount \"y\" is not a whole number such as 1234.\n    \"x\\n\\x1B\",b,y\n");
        VERIFY_HOLDS(log.substr(log.find("== Run 2 (forced)")), "SUCCESS read=1");
    }

    void historyKeepsWhatTheRunReported() {
        const Instant noon = march16 + std::chrono::hours(12);
        scratch_->environment.clock = [noon] { return noon; };
        const Run run = scratch_->run({.force = true});
        const Run stored = Workspace(scratch_->root()).runs({}).at(0);
        QVERIFY(stored.id == run.id && stored.day == run.day && stored.forced && stored.startedAt == noon);
        QVERIFY(stored.duration == run.duration && stored.work().read == run.work().read);
        QCOMPARE(stored.counts(), run.counts());
    }

    void aNewerHistoryIsRefusedUntouched() {
        scratch_->run();
        openHistory(scratch_->root() / ".batchdesk").execute("PRAGMA user_version = 99");
        const std::string before = scratch_->read(".batchdesk/history.db");
        QVERIFY_THROWS_EXCEPTION(Fault, scratch_->run());
        QVERIFY(scratch_->read(".batchdesk/history.db") == before);
    }

    void theDemoHasEveryKindOfDay() {
        QVERIFY_THROWS_EXCEPTION(UsageError, createDemo(scratch_->root(), {.lastDay = march15}));
        const Scratch demo;
        createDemo(demo.root(), {.lastDay = march15, .bigDayRecords = 1000});
        Workspace workspace(demo.root());
        std::set<DayState> states;
        for (const Run& run : workspace.runs({})) {
            states.insert(run.state);
        }
        QVERIFY(states == std::set({DayState::Done, DayState::DoneWithSkips, DayState::Missing, DayState::NotExpected,
                                    DayState::Failed}));
        QCOMPARE(workspace.run(workspace.jobs().load(std::string(demoJob)), march15).counts(),
                 (Counts{.read = 1000, .written = 952, .skipped = 48, .chunks = 1}));
    }

private:
    std::unique_ptr<Scratch> scratch_;
};

QTEST_GUILESS_MAIN(OncePerDateTest)
#include "once_per_date_test.moc"
