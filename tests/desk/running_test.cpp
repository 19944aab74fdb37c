#include "tests/desk/driver.h"
#include "tests/support/cli_process.h"
#include "tests/support/gate.h"

#include <QProgressBar>

using namespace batchdesk;
using namespace batchdesk::test;
using std::chrono::days;
using ui::Screen;

class RunningTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, fiveOrders);
        for (const char* day : {"12", "13", "14", "16", "17", "18"}) {
            scratch_->put(concat("input/orders_202403", day, ".csv"), concat("a,b,", day, '\n'));
        }
    }
    void cleanup() { desk_.close(); }

    void aDraggedRangeIsBackfilled() {
        scratch_->run({}, march15 - days(2));
        scratch_->put("input/orders_20240314.csv", "bad\n");
        scratch_->run({}, march15 - days(1));
        Gate gate(*scratch_);
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        desk_.dragAcross(march15 + days(3), march15 - days(3));
        QTRY_COMPARE(desk_.text("runRange"), "Run these 7 dates…");
        desk_.click("runRange");
        QTRY_COMPARE(desk_.text("confirm"), "Run 5 dates");
        desk_.click("alsoFailed");
        QCOMPARE(desk_.text("confirm"), "Run 6 dates");
        desk_.click("all");
        QCOMPARE(desk_.text("confirm"), "Run 7 dates with force");
        VERIFY_HOLDS(desk_.text("consequences").toStdString(), "output/summary_20240313.txt");
        desk_.click("notDone");
        desk_.click("confirm");

        QTRY_COMPARE(desk_.text("rangePlace"), "Date 2 of 5");
        QTRY_VERIFY(barValue("dayProgress") > 0);
        QVERIFY(barValue("rangeProgress") > 200 && barValue("rangeProgress") < 400);
        QTRY_COMPARE(desk_.stateOn(march15), "Running");
        QCOMPARE(desk_.stateOn(march16), "Queued");
        gate.open();
        QTRY_VERIFY(desk_.text("notice").endsWith("4 done, 1 done with skips."));
        QTRY_COMPARE(desk_.stateOn(march15 + days(3)), "Done");
        COMPARE_TEXT(scratch_->read("output/summary_20240318.txt"), "orders=1\ntotal=18\n");
        QCOMPARE(Workspace(scratch_->root()).runs({}).size(), 7U);
    }

    void oneDateDoesNotWaitForTheRestOfARange() {
        Gate gate(*scratch_);
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        desk_.dragAcross(march15, march15 + days(2));
        desk_.click("run");
        desk_.click("confirm");
        QTRY_VERIFY(gate.isReached());
        desk_.dragAcross(march15 - days(3), march15 - days(3));
        desk_.click("run");
        QTRY_COMPARE(desk_.text("headline"), "Queued");
        QVERIFY(!desk_.isEnabled("run"));
        gate.open();
        QTRY_COMPARE(desk_.stateOn(march15 + days(2)), "Done");
        QCOMPARE(Workspace(scratch_->root()).findRun(2).value_or(Run{}).day.date, march15 - days(3));
    }

    void aRunIsStoppedAndRunAgain() {
        Gate gate(*scratch_);
        desk_.open(scratch_->root(), placeOfDaily(Screen::Run));
        QTRY_COMPARE(desk_.text("headline"), "Ready to run");
        QVERIFY(!desk_.isEnabled("stop"));
        desk_.click("runDay");
        QTRY_VERIFY(barValue("dayProgress") > 0);
        stop(gate);
        QTRY_COMPARE(desk_.text("headline"), "Stopped");
        QVERIFY(!scratch_->has(dailyOutput));
        VERIFY_HOLDS(desk_.text("audit").toStdString(), concat(os::userName(), " stopped run 1\n“wrong file”"));
        desk_.click("runDay");
        QTRY_COMPARE(desk_.text("headline"), "Done with skips");
        COMPARE_TEXT(scratch_->read(dailyOutput), Gate::summary);
    }

    void aRangeFromTheCommandLineShowsLiveAndCanBeStopped() {
        Gate gate(*scratch_);
        desk_.open(scratch_->root());
        CliProcess cli(*scratch_, "--job=daily --from=20240314 --to=20240316");
        QTRY_COMPARE(desk_.text("rangePlace"), "Date 2 of 3");
        QTRY_VERIFY(desk_.text("pace").contains("records/s") && desk_.text("pace").endsWith("left"));
        QVERIFY(desk_.text("activity").startsWith("Running daily"));
        stop(gate);
        QCOMPARE(cli.finish(), 4);
        QCOMPARE(scratch_->state(march16), DayState::Pending);
        QTRY_COMPARE(desk_.cell("attention", 0, 1), "Stopped");
    }

    void aKilledRunShowsAsInterrupted() {
        const Gate gate(*scratch_);
        desk_.open(scratch_->root());
        CliProcess cli(*scratch_, "--job=daily --date=20240315");
        QTRY_VERIFY(barValue("dayProgress") > 0);
        cli.kill();
        QTRY_COMPARE(desk_.cell("attention", 0, 1), "Interrupted");
        QVERIFY(desk_.find("dayProgress") == nullptr);
        desk_.clickCell("attention", 0);
        QTRY_COMPARE(desk_.text("headline"), "Interrupted");
        QCOMPARE(desk_.text("runDay"), "Run again");
    }

    void closingDuringARunOffersToStopIt() {
        Gate gate(*scratch_);
        closeDuringARun(gate);
        desk_.click("stopRuns");
        QTRY_VERIFY(gate.stopWasRequested());
        gate.open();
        QTRY_VERIFY(!desk_.window().isVisible());
        QCOMPARE(scratch_->state(), DayState::Stopped);
    }

    void closingDuringARunOffersToKeepItRunning() {
        Gate gate(*scratch_);
        closeDuringARun(gate);
        desk_.click("keepRunning");
        QVERIFY(desk_.window().isMinimized() || desk_.window().isHidden());
        gate.open();
        QTRY_COMPARE(scratch_->state(), DayState::DoneWithSkips);
    }

    void theQuestionGoesWhenTheRunEndsByItself() {
        Gate gate(*scratch_);
        closeDuringARun(gate);
        gate.open();
        QTRY_VERIFY(!desk_.window().isVisible());
        QCOMPARE(scratch_->state(), DayState::DoneWithSkips);
    }

private:
    [[nodiscard]] int barValue(const char* name) const {
        const auto* bar = desk_.find<QProgressBar>(name);
        return bar != nullptr ? bar->value() : -1;
    }

    void stop(Gate& gate) {
        desk_.click("stop");
        desk_.type("reason", "wrong file");
        desk_.click("confirm");
        QTRY_VERIFY(gate.stopWasRequested());
        gate.open();
    }

    void closeDuringARun(const Gate& gate) {
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        desk_.click("run");
        QTRY_VERIFY(gate.isReached());
        QVERIFY(!desk_.window().close());
    }

    Driver desk_;
    std::unique_ptr<Scratch> scratch_;
};

QTEST_MAIN(RunningTest)
#include "running_test.moc"
