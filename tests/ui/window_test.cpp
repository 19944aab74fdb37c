#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/gate.h"
#include "ui/look/row_view.h"
#include "ui/window/main_window.h"

#include <QAbstractBarSeries>
#include <QAbstractItemModelTester>
#include <QBarSet>
#include <QCalendarWidget>
#include <QChartView>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

using namespace batchdesk;
using namespace batchdesk::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
    }

    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, "o1,Kim,12000\no2,Lee,8000\n<b>broken</b>\no3,Park,abc\no4,Choi,30000\n");
    }

    void cleanup() { window_.reset(); }

    void runsAndThenRerunsWithForce() {
        open();
        QTRY_COMPARE(shown("headline"), "Ready to run");
        QVERIFY(!button("force")->isEnabled() && !button("stop")->isEnabled());
        click("run");
        QTRY_COMPARE(shown("headline"), "Done with skips");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=3\ntotal=50000\n");
        QCOMPARE(shown("read") + shown("written") + shown("skipped"), "532");
        const QAbstractItemModel* skips = list("skips")->model();
        QTRY_COMPARE(skips->index(0, 1).data(ui::DetailRole), "<b>broken</b>");
        QVERIFY(skips->index(0, 1).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        QCOMPARE(skips->index(1, 0).data(), "4");
        QVERIFY(skips->index(1, 1).data().toString().contains("\"abc\" is not a whole number"));
        QVERIFY(selectedBarHeight() > 0);
        QTRY_VERIFY(shown("files").contains(dailyInput) && shown("files").contains(dailyOutput));

        click("run");
        QTRY_VERIFY(shown("notice").startsWith("Already processed"));

        scratch_->put(dailyInput, "o1,Kim,1\no2,Lee,2\n");
        QTRY_COMPARE(shown("headline"), "File changed");
        click("force");
        QVERIFY(window_->findChild<QMessageBox*>("question")->text().contains(dailyOutput));
        confirm();
        QTRY_COMPARE(shown("headline"), "Done");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=2\ntotal=3\n");
        QTRY_COMPARE(list("days")->currentIndex().siblingAtColumn(1).data(), "Done");
        QCOMPARE(skips->rowCount(), 0);

        QTest::keyClick(window_->findChild<QComboBox*>("runChoice"), Qt::Key_Down);
        QTRY_COMPARE(shown("skipped"), "2");
        QCOMPARE(shown("headline"), "Earlier run: done with skips");
    }

    void decliningForceChangesNothing() {
        scratch_->run();
        open();
        click("force");
        QTest::keyClick(window_->findChild<QMessageBox*>("question"), Qt::Key_Escape);
        click("dry-run");
        QTRY_COMPARE(shown("headline"), "Dry run: done with skips");
        QCOMPARE(std::ranges::count(Workspace(scratch_->root()).runs({}), false, &Run::dryRun), 1);
    }

    void aDryRunShowsItsSkipsAndWritesNothing() {
        open();
        click("dry-run");
        QTRY_COMPARE(shown("headline"), "Dry run: done with skips");
        QCOMPARE(list("skips")->model()->rowCount(), 2);
        QVERIFY(!scratch_->has(dailyOutput));
    }

    void choosingJobsAndDates() {
        scratch_->put("jobs/typo.toml", "[[step]]\nnaem = 's'\n");
        scratch_->run({}, march16);
        scratch_->run();
        open();
        // The job shows its latest date, and not the one that happened to be run last.
        QTRY_VERIFY(list("jobs")->model()->index(0, 0).data(ui::DetailRole).toString().startsWith("File missing"));
        QTRY_COMPARE(shown("headline"), "Done with skips");
        QTest::keyClick(list("days"), Qt::Key_Up);
        QTRY_COMPARE(shown("headline"), "File missing");
        QVERIFY(shown("sentence").contains("orders_20240316.csv"));

        QTest::keyClick(list("jobs"), Qt::Key_Down);
        QTRY_VERIFY(shown("message").startsWith("jobs/typo.toml:2:1: `naem`"));
        QVERIFY(!button("run")->isEnabled());
    }

    void anyDateCanBeReached() {
        scratch_->put("input/orders_20240316.csv", "a,b,1\n");
        open();
        click("goToDate");
        QWidget* const month = window_->findChild<QCalendarWidget*>()->focusProxy();
        QTest::keyClick(month, Qt::Key_Right);
        QTest::keyClick(month, Qt::Key_Return);
        QTRY_VERIFY(shown("files").contains("orders_20240316.csv"));
        click("run");
        QTRY_VERIFY(scratch_->has("output/summary_20240316.txt"));
    }

    void textFollowsADarkPalette() {
        scratch_->run();
        open();
        QTRY_COMPARE(shown("read"), "5");
        const QPalette light = QApplication::palette();
        const auto restore = qScopeGuard([&light] { QApplication::setPalette(light); });
        QPalette dark(QColor(0x323232));
        dark.setColor(QPalette::Base, QColor(0x1E1E1E));
        QApplication::setPalette(dark);
        for (const QLabel* label : window_->findChildren<QLabel*>()) {
            if (label->isVisible()) {
                QTRY_VERIFY2(label->palette().color(label->foregroundRole()).lightness() > 128,
                             qPrintable(label->text()));
            }
        }
    }

    void aLongListOfSkipsLoadsAsItScrolls() {
        std::string input;
        for (int line = 1; line <= 20'000; ++line) {
            input += concat("bad ", line, '\n');
        }
        scratch_->put(dailyInput, input);
        scratch_->put(
            "jobs/daily.toml",
            QString::fromStdString(dailyJob).replace("[step.read]", "skip_limit = '100%'\n[step.read]").toStdString());
        scratch_->run();
        open();
        QTRY_COMPARE(list("skips")->model()->rowCount(), 20'000);
        QTRY_COMPARE(list("skips")->model()->index(19'999, 1).data(ui::DetailRole), "bad 20000");
    }

    void emptyAndWrongFoldersSayWhatToDo() {
        scratch_->remove("jobs/daily.toml");
        open();
        QTRY_VERIFY(shown("message").contains(".toml file"));
        window_->openWorkspace(scratch_->root() / "input");
        QTRY_VERIFY(shown("message").contains("not a workspace"));
    }

#ifdef Q_OS_UNIX
    void aRunFromTheCommandLineShowsLiveAndCanBeStopped() {
        Gate gate(*scratch_);
        open();
        QTRY_COMPARE(shown("headline"), "Ready to run");
        CliProcess cli(*scratch_, "--job=daily --date=20240315");
        const auto* bar = window_->findChild<QProgressBar*>("progress");
        QTRY_VERIFY(bar->isVisible() && bar->value() > 0);
        QVERIFY(bar->value() < bar->maximum());
        QVERIFY(shown("pace").contains("records/s") && shown("pace").endsWith("left"));
        QVERIFY(shown("activity").startsWith("Running daily"));
        QVERIFY(!button("run")->isEnabled());

        click("stop");
        QTRY_VERIFY(gate.stopWasRequested());
        gate.open();
        QTRY_COMPARE(shown("headline"), "Stopped");
        QCOMPARE(cli.finish(), 4);
        click("run");
        QTRY_COMPARE(shown("headline"), "Done with skips");
        COMPARE_TEXT(scratch_->read(dailyOutput), Gate::summary);
    }

    void aKilledRunShowsAsInterrupted() {
        const Gate gate(*scratch_);
        open();
        CliProcess cli(*scratch_, "--job=daily --date=20240315");
        QTRY_COMPARE(shown("headline"), "Running");
        cli.kill();
        QTRY_COMPARE(shown("headline"), "Interrupted");
    }

    void closingDuringARunAsksAndStopsIt() {
        Gate gate(*scratch_);
        open();
        click("run");
        QTRY_VERIFY(gate.isReached());
        QVERIFY(!window_->close());
        confirm();
        gate.open();
        QTRY_VERIFY(!window_->isVisible());
        QCOMPARE(scratch_->state(), DayState::Stopped);
    }
#endif

private:
    void open() {
        window_ = std::make_unique<ui::MainWindow>();
        window_->openWorkspace(scratch_->root(), "daily", march15);
        for (const ui::RowView* view : window_->findChildren<ui::RowView*>()) {
            new QAbstractItemModelTester(view->model(), view->model());
        }
        window_->show();
        QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
    }

    /// The text of the label that can be seen, or nothing.
    [[nodiscard]] QString shown(const char* name) const {
        for (const QLabel* label : window_->findChildren<QLabel*>(name)) {
            if (label->isVisible()) {
                return label->text();
            }
        }
        return {};
    }

    [[nodiscard]] ui::RowView* list(const char* name) const { return window_->findChild<ui::RowView*>(name); }

    [[nodiscard]] QWidget* button(const char* action) const {
        return window_->findChild<QToolBar*>()->widgetForAction(window_->findChild<QAction*>(action));
    }

    void click(const char* action) const {
        QTRY_VERIFY(button(action)->isEnabled());
        QTest::mouseClick(button(action), Qt::LeftButton);
    }

    void confirm() const { QTest::mouseClick(window_->findChild<QPushButton*>("confirm"), Qt::LeftButton); }

    [[nodiscard]] double selectedBarHeight() const {
        const QChart* chart = window_->findChild<QChartView*>("durations")->chart();
        return qobject_cast<QAbstractBarSeries*>(chart->series().front())->barSets().back()->sum();
    }

    QTemporaryDir settings_;
    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<ui::MainWindow> window_;
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
