#include "engine/data/qt_date.h"
#include "engine/http/loopback_server.h"
#include "tests/desk/driver.h"
#include "ui/look/theme.h"

#include <QAbstractBarSeries>
#include <QAccessible>
#include <QBarSet>
#include <QCalendarWidget>
#include <QChartView>
#include <QLabel>
#include <QSplitter>

using namespace batchdesk;
using namespace batchdesk::test;
using std::chrono::days;
using ui::Screen;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, fiveOrders);
    }
    void cleanup() { desk_.close(); }

#ifdef Q_OS_LINUX // Elsewhere the demo would be made in the user's own folders.
    void withNoWorkspaceTheDemoIsOffered() {
        desk_.open(std::nullopt);
        desk_.click("openDemo");
        QVERIFY(soon([this] { return desk_.rows("grid") == 5; }));
        QCOMPARE(desk_.cell("attention", 0, 1), "Failed");
    }
#endif

    void theOverviewPutsTheWorstFirst() {
        const auto input = [](int ago) { return concat("input/orders_", compactDate(today() - days(ago)), ".csv"); };
        scratch_->put(input(1), "a,b,1\n");
        scratch_->put(input(2), fiveOrders);
        scratch_->put(input(4), "bad\n");
        scratch_->put(input(12), "a,b,1\n");
        for (const int ago : {2, 3, 4, 12}) {
            scratch_->run({}, today() - days(ago));
        }
        scratch_->put("jobs/typo.toml", "[[step]]\nnaem = 's'\n");
        desk_.open(scratch_->root());
        QTRY_COMPARE(desk_.rows("attention"), 6);
        QStringList states;
        for (int row = 0; row < 6; ++row) {
            states << desk_.cell("attention", row, 1);
        }
        QCOMPARE(states.join('|'), "Job file has a mistake|Failed|File missing|Not run|Ready to run|Done with skips");
        QCOMPARE(desk_.cell("grid", 0, 11), "File missing");
        desk_.clickCell("grid", 0, 11);
        QTRY_VERIFY(desk_.text("sentence").contains(QString::fromStdString(input(3))));
        desk_.click("back");
        desk_.clickCell("attention", 0);
        QTRY_VERIFY(desk_.text("message").startsWith("jobs/typo.toml:2:1: `naem`"));
        QVERIFY(!desk_.isEnabled("run"));
    }

    void aFailedRunShowsItsStepsAndRetriesAndIsResumed() {
        const http::LoopbackServer site(
            [this](const http::Visit& visit) { visit.answer(scratch_->has("up") ? 200 : 503); });
        scratch_->put(
            "jobs/daily.toml",
            concat(dailyJob, "[[step]]\nname = 'tell'\nretry = { delay = '1ms' }\ntask = { type = 'http', url = '",
                   site.origin(), "' }\n[[step]]\nname = 'last'\ntask = { type = 'log', message = 'all told' }"));
        scratch_->run();
        desk_.open(scratch_->root(), placeOfDaily(ui::Screen::Run));
        QTRY_COMPARE(desk_.text("runDay"), "Resume");
        QCOMPARE(desk_.text("retries"), "2");
        const auto steps = [this] { return desk_.find("steps")->accessibleDescription().toStdString(); };
        VERIFY_HOLDS(steps(), "tell: Failed · 2 retries");
        VERIFY_HOLDS(steps(), "last: Not reached");

        scratch_->put("up", "");
        desk_.click("runDay");
        QTRY_COMPARE(desk_.text("headline"), "Done with skips");
        VERIFY_HOLDS(steps(), "summarise: Kept from run 1 · 5 read");
        VERIFY_HOLDS(steps(), "last: Done");
        QCOMPARE(desk_.cell("files", 1, 1), "summary_20240315.txt");
    }

    void aDateStopsWaitingWhenTheJobThatItNeedsHasRun() {
        scratch_->put("jobs/after.toml",
                      "needs = ['daily']\n[[step]]\nname = 's'\ntask = { type = 'log', message = 'go' }");
        desk_.open(scratch_->root(), ui::Place::of(ui::Screen::Run, {.job = "after", .date = march15}));
        QTRY_COMPARE(desk_.text("headline"), "Waiting");
        QCOMPARE(desk_.text("sentence"), "This job needs daily to process the date first.");
        scratch_->run();
        desk_.click("runDay");
        QTRY_COMPARE(desk_.text("sentence"), "Every step completed.");
    }

    void anOldFailureStaysOnTheOverviewButOldSkipsDoNot() {
        scratch_->environment.clock = [] { return Instant(march16); };
        scratch_->put("input/orders_20240316.csv", "bad\n");
        scratch_->run({}, march16);
        scratch_->run();
        scratch_->put("input/orders_20240317.csv", "a,b,1\n");
        scratch_->run({}, march16 + days(1));
        desk_.open(scratch_->root());
        QTRY_COMPARE(desk_.rows("attention"), 1);
        QCOMPARE(desk_.cell("attention", 0, 1), "Failed");
    }

    void theRunScreenTellsOfTheRun() {
        desk_.open(scratch_->root(), placeOfDaily(Screen::Run));
        desk_.click("run");
        QTRY_COMPARE(desk_.text("headline"), "Done with skips");
        QCOMPARE(desk_.text("read") + desk_.text("written") + desk_.text("skipped"), "532");
        QCOMPARE(desk_.cell("files", 1, 1) + ' ' + desk_.cell("files", 2, 1),
                 "summary_20240315.txt errors_20240315.log");
        QVERIFY(desk_.find("steps")->accessibleDescription().startsWith("summarise: Done with skips · 5 read"));
        const QChart* chart = desk_.find<QChartView>("durations")->chart();
        QVERIFY(qobject_cast<QAbstractBarSeries*>(chart->series().front())->barSets().back()->sum() > 0);
        desk_.type("logSearch", "ABC");
        QTRY_COMPARE(desk_.rows("log"), 1);
        QTRY_VERIFY(desk_.cell("log", 0, 1).startsWith("Line 4 was skipped"));
        desk_.click("run");
        QTRY_VERIFY(desk_.text("notice").contains("Already processed"));
    }

    void decliningForceAndADryRunChangeNothing() {
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        desk_.click("force");
        desk_.press("reason", Qt::Key_Escape);
        desk_.click("dryRun");
        QTRY_COMPARE(desk_.text("headline"), "Dry run: done with skips");
        QVERIFY(!scratch_->has(dailyOutput));
        desk_.click("seeLines");
        QTRY_COMPARE(desk_.rows("skips"), 2);
    }

    void allJobsAreRunFromTheOverview() {
        scratch_->put("jobs/other.toml", QString::fromStdString(dailyJob).replace("summary_", "other_").toStdString());
        scratch_->put(concat("input/orders_", compactDate(yesterday()), ".csv"), "a,b,1\n");
        desk_.open(scratch_->root());
        desk_.click("run");
        QTRY_COMPARE(desk_.text("confirm"), "Run 2 dates");
        desk_.click("confirm");
        QTRY_COMPARE(desk_.cell("grid", 0, 13) + desk_.cell("grid", 1, 13), "DoneDone");
    }

    void anyDateIsReachedByKeyboard() {
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        desk_.click("goToDate");
        QWidget* const month = desk_.window().findChild<QCalendarWidget*>()->focusProxy();
        QTest::keyClick(month, Qt::Key_Right);
        QTest::keyClick(month, Qt::Key_Return);
        QTRY_COMPARE(desk_.text("dayTitle"), "Saturday 16 March 2024");
        desk_.press("calendar", Qt::Key_PageUp);
        desk_.press("calendar", Qt::Key_PageUp);
        QTRY_COMPARE(desk_.text("dayTitle"), "Saturday 20 January 2024");
        desk_.press("calendar", Qt::Key_Down, Qt::ShiftModifier);
        QTRY_COMPARE(desk_.text("runRange"), "Run these 8 dates…");
    }

    void everyScreenFitsIsNamedAndFollowsTheDark_data() {
        QTest::addColumn<int>("screen");
        for (const Screen screen : {Screen::Overview, Screen::Job, Screen::Run, Screen::Skips}) {
            QTest::addRow("screen %d", static_cast<int>(screen)) << static_cast<int>(screen);
        }
    }
    void everyScreenFitsIsNamedAndFollowsTheDark() {
        QFETCH(const int, screen);
        ui::Place place = screen == 0 ? ui::Place{} : placeOfDaily(static_cast<Screen>(screen));
        place.run = scratch_->run().id;
        desk_.open(scratch_->root(), place);
        QTRY_VERIFY(desk_.rows("attention") > 0 || desk_.rows("runs") > 0 || desk_.rows("log") > 0 ||
                    desk_.isEnabled("dismiss"));
        const QSize least = desk_.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1260 && least.height() <= 660, qPrintable(QDebug::toString(least)));

        const auto restore = qScopeGuard([] { ui::Theme::instance().setAppearance(ui::Appearance::System); });
        ui::Theme::instance().setAppearance(ui::Appearance::Dark);
        const QImage picture =
            desk_.window().grab().toImage().scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(picture.pixelColor(0, 0).lightness() < 70);
        for (QWidget* widget : desk_.window().findChildren<QWidget*>()) {
            if (const auto* label = qobject_cast<QLabel*>(widget);
                label != nullptr && label->isVisible() && !label->text().isEmpty()) {
                QVERIFY2(label->palette().color(label->foregroundRole()).lightness() > 100, qPrintable(label->text()));
                QCOMPARE(label->textFormat(), Qt::PlainText);
            } else if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                       widget->focusProxy() == nullptr) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }

    void theLayoutAndTheWorkspaceAreRemembered() {
        desk_.open(scratch_->root());
        QTRY_COMPARE(desk_.rows("grid"), 1);
        desk_.window().resize(1150, 650);
        QWidget* handle = desk_.find<QSplitter>("sidebar")->handle(1);
        const QPoint start = handle->mapTo(&desk_.window(), handle->rect().center());
        QTest::mousePress(desk_.window().windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(desk_.window().windowHandle(), start + QPoint(40, 0));
        QTest::mouseRelease(desk_.window().windowHandle(), Qt::LeftButton, {}, start + QPoint(40, 0));
        const int width = desk_.find<QSplitter>("sidebar")->sizes().front();
        QVERIFY(width > start.x() + 30);
        desk_.window().close();
        desk_.open(std::nullopt);
        QTRY_COMPARE(desk_.cell("grid", 0), "daily");
        QCOMPARE(desk_.window().size(), QSize(1150, 650));
        QCOMPARE(desk_.find<QSplitter>("sidebar")->sizes().front(), width);
    }

    void emptyAndWrongFoldersSayWhatToDo() {
        desk_.open(scratch_->root() / "input");
        QTRY_VERIFY(desk_.text("message").contains("no folder named jobs"));
        desk_.click("makeWorkspace");
        QTRY_VERIFY(desk_.text("message").contains("Drop one"));
        scratch_->put("input/jobs/daily.toml", dailyJob);
        QVERIFY(soon([this] { return desk_.text("headline") == "Nothing has run yet"; }));
    }

private:
    Driver desk_;
    std::unique_ptr<Scratch> scratch_;
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
