#include "engine/data/qt_date.h"
#include "engine/scheduler/status.h"
#include "tests/desk/driver.h"
#include "tests/support/cli_process.h"
#include "tests/support/listening_post.h"
#include "ui/session/preferences.h"

#include <QDBusConnection>
#include <QTimeEdit>

using namespace batchdesk;
using namespace batchdesk::test;
using std::chrono::days;
using ui::Screen;

/// Stands in for the desktop's notifications, on a session bus of the test's own.
class Notifications : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList titles;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming)
    uint Notify(const QString& /*program*/, uint /*replaces*/, const QString& /*icon*/, const QString& title,
                const QString& /*text*/, const QStringList& /*actions*/, const QVariantMap& /*hints*/, int /*time*/) {
        titles << title;
        return 1;
    }
};

class SchedulingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
        QVERIFY(bus.registerObject("/org/freedesktop/Notifications", &desktop_, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));
    }
    void init() {
        scratch_ = std::make_unique<Scratch>();
        desktop_.titles.clear();
        ui::runsSchedules.set(true);
    }
    void cleanup() { desk_.close(); }

    void aScheduleIsSetWithoutCron() {
        open("", Screen::Job);
        QTRY_COMPARE(desk_.text("scheduler"), "No job has a schedule");
        desk_.click("editSchedule");
        desk_.choose("schedule.cron", "Weekdays at");
        desk_.find<QTimeEdit>("cronTime")->setTime({6, 30});
        QTRY_VERIFY(desk_.cell("comingRuns", 4).endsWith("06:30"));
        QCOMPARE(desk_.rows("comingRuns"), 5);
        desk_.choose("schedule.date", "Yesterday");
        QTRY_VERIFY(desk_.text("outlookRemark").startsWith("No run is for Fri"));
        desk_.choose("schedule.date", "Previous business day");
        desk_.clickRow("outline", "Calendar");
        desk_.click("sat");
        desk_.click("sun");
        desk_.type("calendar.holidays", "2024-03-01");
        desk_.click("save");
        QTRY_COMPARE(scratch_->read("jobs/daily.toml"), dailyJob + R"toml(
[schedule]
cron = "30 6 * * MON-FRI"
date = "previous_business_day"

[calendar]
days = ["mon", "tue", "wed", "thu", "fri"]
holidays = [2024-03-01]
)toml");
        QTRY_VERIFY(!desk_.isEnabled("save"));
        desk_.clickRow("jobs", "Overview");
        QVERIFY(soon([this] { return desk_.cell("nextRuns", 0, 2) == "Weekdays at 06:30"; }));
        QTRY_COMPARE(desk_.text("scheduler"), "Scheduler running in this window");
    }

    void theCalendarShowsDaysOffAndPlannedAndLateDays() {
        const Date off = today() - days(3);
        scratch_->put("jobs/daily.toml",
                      concat("schedule = { cron = '0 12 * * *', deadline = '13:00' }\ncalendar = { since = ",
                             isoDate(today() - days(5)), ", holidays = [", isoDate(off), "] }\n", dailyJob));
        desk_.open(scratch_->root(), ui::Place::of(Screen::Job, {.job = "daily", .date = today() + days(1)}));
        QTRY_COMPARE(desk_.stateOn(off), "Day off");
        QCOMPARE(desk_.stateOn(off + days(1)), "Late");
        QCOMPARE(desk_.stateOn(today() + days(1)), "Planned");
        desk_.clickRow("jobs", "Overview");
        QTRY_COMPARE(desk_.cell("attention", 0, 1), "Late");
    }

    void theWindowRunsWhatArrivesUnlessPausedAndTellsTheDesktop() {
        open("schedule = { on_arrival = true, settle = '1ms' }", Screen::Job);
        QTRY_COMPARE(desk_.text("scheduler"), "Scheduler running in this window");
        desk_.click("pauseJob");
        desk_.click("confirm");
        QTRY_VERIFY(desk_.text("schedule").startsWith("Paused"));
        scratch_->put(dailyInput, fiveOrders);
        desk_.click("resumeJob");
        desk_.click("catchUp");
        QVERIFY(soon([this] { return desk_.stateOn(march15) == "Done with skips"; }));
        QTRY_COMPARE(desktop_.titles, QStringList{"daily, 15 Mar 2024: Done with skips"});

        QVERIFY(!desk_.window().close());
        QTRY_VERIFY(desk_.find("keepRunning") != nullptr);
        desk_.click("stopSchedules");
        QTRY_VERIFY(!desk_.window().isVisible());
    }

    void theWindowTakesOverFromServe() {
        scratch_->put("jobs/daily.toml", "schedule = { on_arrival = true }\n" + dailyJob);
        CliProcess serve(*scratch_, "serve");
        QVERIFY(soon([this] { return SchedulerHost::activeIn({.root = scratch_->root()}).has_value(); }));
        desk_.open(scratch_->root());
        QTRY_VERIFY(desk_.text("scheduler").startsWith("Scheduler running as a service"));
        serve.terminate();
        QCOMPARE(serve.finish(), 0);
        QTRY_COMPARE(desk_.text("scheduler"), "Scheduler running in this window");

        desk_.trigger("settings");
        desk_.choose("settingsTabs", "This computer");
        desk_.click("runsSchedules");
        desk_.click("saveSettings");
        QTRY_VERIFY(desk_.find("warning") != nullptr);
        QCOMPARE(desk_.text("scheduler"), "No scheduler is running");
        QTRY_VERIFY(!SchedulerHost::activeIn({.root = scratch_->root()}));
        QVERIFY(!scratch_->has("settings.toml"));
    }

    void theSettingsSendATestAndKeepWhatIsNotChanged() {
        ListeningPost post;
        scratch_->put("settings.toml", "# Ours.\n[retention]\nlog_days = 90 # by law\n");
        open("", Screen::Overview);
        desk_.trigger("settings");
        desk_.type("alerts.email", "ops");
        desk_.click("sendTest");
        QTRY_VERIFY(desk_.text("settingsResult").startsWith("“Mail it to” has \"ops\""));
        desk_.type("alerts.email", "");
        desk_.type("alerts.webhook", QString::fromStdString(post.url()));
        desk_.click("sendTest");
        QTRY_COMPARE(desk_.text("settingsResult"), "The webhook took the test.");
        COMPARE_TEXT(post.takeSubjects(), "A test");
        QTRY_COMPARE(desktop_.titles, QStringList{"A test"});
        desk_.click("saveSettings");
        QTRY_COMPARE(
            scratch_->read("settings.toml"),
            concat("# Ours.\n[retention]\nlog_days = 90 # by law\n\n[alerts]\nwebhook = \"", post.url(), "\"\n"));
    }

    void pruningAsksFirst() {
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, fiveOrders);
        scratch_->environment.clock = [] { return systemTime() - days(10); };
        const Run run = scratch_->run();
        open("", Screen::Overview);
        desk_.trigger("settings");
        desk_.choose("settingsTabs", "Retention");
        desk_.type("retention.skipped_text_days", "7");
        desk_.click("pruneNow");
        QTRY_VERIFY(desk_.text("explanation").contains("Texts of skipped lines: 2."));
        COMPARE_TEXT(scratch_->skips(run).at(0).raw, "broken line");
        desk_.click("confirm");
        QTRY_VERIFY(desk_.text("settingsResult").startsWith("Deleted."));
        COMPARE_TEXT(scratch_->skips(run).at(0).raw, "");
    }

private:
    void open(const std::string& top, Screen screen) {
        scratch_->put("jobs/daily.toml", top + dailyJob);
        desk_.open(scratch_->root(), screen == Screen::Overview ? ui::Place{} : placeOfDaily(screen));
    }

    Notifications desktop_;
    std::unique_ptr<Scratch> scratch_;
    Driver desk_;
};

QTEST_MAIN(SchedulingTest)
#include "scheduling_test.moc"
