#include "tests/desk/driver.h"
#include "ui/skips/skip_model.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>

using namespace batchdesk;
using namespace batchdesk::test;
using ui::SkipModel;

class FixingTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, "o1,Kim,12000\no2,Lee,\no3,Park,N/A\n<b>broken</b>\no4,Choi,N/A\n"
                                  "o5,Han,1\no6,Han,2\no7,Han,3\no8,Han,4\n");
    }
    void cleanup() { desk_.close(); }

    void aBadDayIsFixedFromTheOverview() {
        scratch_->run();
        desk_.open(scratch_->root());
        QTRY_COMPARE(desk_.cell("attention", 0, 1), "Done with skips");
        desk_.clickCell("attention", 0);
        QTRY_COMPARE(desk_.text("recordTitle"), "Line 2");
        QTRY_COMPARE(desk_.cell("groups", 1) + desk_.cell("groups", 1, 1), "Bad amount2");
        QTRY_COMPARE(desk_.text("around"), " ");
        QVERIFY(!desk_.isEnabled("rerunWithFixes"));

        desk_.type("field:amount", "8k");
        QVERIFY(desk_.text("verdict").contains("\"8k\" is not a whole number") && !desk_.isEnabled("saveFix"));
        desk_.type("field:amount", "8000");
        QCOMPARE(desk_.text("recordText"), "o2,Lee,8000");
        desk_.type("reason", "per the store");
        desk_.click("saveFix");
        QTRY_COMPARE(desk_.cell("skips", 0, SkipModel::Status), "Fixed");
        QTRY_COMPARE(desk_.text("recordTitle"), "Line 3");

        desk_.clickRow("groups", "Bad amount");
        QTRY_COMPARE(desk_.rows("skips"), 2);
        desk_.click("replace");
        QTRY_COMPARE(desk_.text("sought"), "N/A");
        desk_.type("replacement", "100");
        QTRY_COMPARE(desk_.cell("preview", 1, 2), "o4,Choi,100");
        QCOMPARE(desk_.text("previewSummary"), "2 of 2 lines will be fixed.");
        desk_.click("confirm");
        QTRY_COMPARE(desk_.cell("groups", 1, 1), "2/2");

        desk_.clickRow("groups", "Wrong number of fields");
        QTRY_COMPARE(desk_.cell("skips", 0, SkipModel::Text), "<b>broken</b>");
        QVERIFY(desk_.cell("skips", 0, SkipModel::Text, Qt::ToolTipRole).contains("&lt;b&gt;"));
        desk_.click("dismiss");
        desk_.type("reason", "not an order");
        desk_.click("confirm");
        QTRY_VERIFY(desk_.text("subtitle").endsWith("all fixed or dismissed"));

        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("headline"), "Done");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=8\ntotal=20210\n");
        QCOMPARE(desk_.text("read") + desk_.text("written") + desk_.text("filtered") + desk_.text("skipped"), "9810");
        for (const char* words :
             {"fixed line 2", "per the store", "fixed 2 lines", "dismissed line 4", "not an order"}) {
            VERIFY_HOLDS(desk_.text("audit").toStdString(), words);
        }
        desk_.clickRow("jobs", "Overview");
        QTRY_COMPARE(desk_.text("headline"), "Nothing needs attention");
    }

    void theBadFieldIsMarkedAndItsNeighboursShown() {
        openSkips();
        desk_.clickCell("skips", 1);
        const QModelIndex text = desk_.find<ui::RowView>("skips")->model()->index(1, SkipModel::Text);
        QTRY_COMPARE(text.data(ui::MarkRole), QPoint(8, 11));
        QTRY_COMPARE(desk_.text("around"), "o1,Kim,12000");
        QVERIFY(desk_.find("field:amount")->property("wrong").toBool());
    }

    void fixedWidthLinesOfSeveralFilesAreToldApartAndFixed() {
        scratch_->put("jobs/daily.toml",
                      "[[step]]\nname = 's'\nskip_limit = 9\nwrite = [{ type = 'csv', path = 'out.csv' }]\n"
                      "[step.read]\ntype = 'fixed'\npath = 'input/bank_{date}_*'\nskip_top = 1\n"
                      "columns = [{ name = 'amount', width = 3, type = 'decimal' }, { name = 'who', width = 3 }]");
        scratch_->put("input/bank_20240315_1", "Title\n1,5Kim\n  xLee\n");
        scratch_->put("input/bank_20240315_2", "Title\n  2Han\n  yCho\n");
        scratch_->run({.force = true});
        openSkips();
        QTRY_COMPARE(desk_.cell("skips", 1, SkipModel::File), "bank_20240315_2");
        QVERIFY(!desk_.find<ui::RowView>("skips")->isColumnHidden(SkipModel::File));
        desk_.type("field:amount", "1234");
        QTRY_VERIFY(desk_.text("verdict").contains("7 bytes long"));
        desk_.press("field:amount", Qt::Key_Backspace);
        desk_.press("field:amount", Qt::Key_Return);
        QTRY_COMPARE(desk_.cell("skips", 0, SkipModel::Text), "123Lee");
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("skipped"), "1");
        COMPARE_TEXT(scratch_->read("out.csv"), "amount,who\n1.50,Kim\n123.00,Lee\n2.00,Han\n");
        VERIFY_HOLDS(desk_.text("notes").toStdString(), "bank_20240315_1: Settled from the file: decimal comma.");
        VERIFY_HOLDS(desk_.text("notes").toStdString(), "Passed over line 1 by ‘skip_top’: Title");
    }

    void aChangeCanBeUndoneAndAnAppliedFixRemoved() {
        openSkips();
        desk_.press("skips", Qt::Key_A, Qt::ControlModifier);
        desk_.click("dismiss");
        QTRY_COMPARE(desk_.text("questionTitle"), "Dismiss 4 lines?");
        desk_.click("confirm");
        QTRY_VERIFY(desk_.isEnabled("rerunWithFixes"));
        desk_.click("undo");
        QTRY_COMPARE(desk_.cell("groups", 0, 1), "4");
        QTRY_VERIFY(!desk_.isEnabled("rerunWithFixes") && !desk_.isEnabled("undo"));

        desk_.type("field:amount", "5");
        desk_.press("field:amount", Qt::Key_Return);
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("skipped"), "3");
        desk_.click("fixLines");
        desk_.clickRow("groups", "All fixes of this file");
        QTRY_COMPARE(desk_.cell("skips", 0, SkipModel::Text), "o2,Lee,5");
        desk_.click("clearFix");
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("skipped"), "4");
    }

    void aGoodEditIsSavedByMovingOnAndABadOneIsKept() {
        openSkips();
        desk_.type("field:amount", "5");
        desk_.clickCell("skips", 1);
        QTRY_COMPARE(desk_.cell("skips", 0, SkipModel::Status), "Fixed");
        QTRY_COMPARE(desk_.text("recordTitle"), "Line 3");
        desk_.type("field:amount", "6x");
        desk_.clickCell("skips", 3);
        QTRY_COMPARE(desk_.text("recordTitle"), "Line 5");
        desk_.clickCell("skips", 1);
        QTRY_COMPARE(desk_.text("recordText"), "o3,Park,6x");
        desk_.type("field:amount", "6");
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("skipped"), "2");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=7\ntotal=12021\n");
    }

    void aDismissalOverrulesWhatWasTyped() {
        openSkips();
        desk_.type("field:amount", "5");
        desk_.click("dismiss");
        desk_.click("confirm");
        QTRY_COMPARE(desk_.text("recordTitle"), "Line 3");
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("filtered"), "1");
    }

    void aValueThatASeparatorSplitIsJoined() {
        scratch_->put(dailyInput, "o1,Kim, Jr,7\no2,Lee,1\n");
        openSkips();
        desk_.click("join:customer");
        QCOMPARE(desk_.text("recordText"), "o1,\"Kim, Jr\",7");
        QVERIFY(desk_.isEnabled("saveFix"));
    }

    void aJobThatBreaksWhileItsLinesAreOnShowSaysSo() {
        openSkips();
        scratch_->put("jobs/daily.toml", "naem = 1\n");
        QVERIFY(soon([this] { return desk_.text("message").contains("naem"); }));
        scratch_->put("jobs/daily.toml", dailyJob);
        QVERIFY(soon([this] { return desk_.rows("skips") == 4; }));
    }

    void aDayThatFailedOnItsLimitIsFixedToo() {
        scratch_->put(dailyInput, "a,b,x\n");
        openSkips();
        QVERIFY(desk_.text("problem").contains("skip_limit"));
        desk_.type("recordText", "a,b,7");
        desk_.press("recordText", Qt::Key_Return);
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("headline"), "Done");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=1\ntotal=7\n");
    }

    void aRowThatTheDatabaseRefusedIsNotCalledGood() {
        sqlite::Database(scratch_->root() / "a.db").execute("CREATE TABLE t (id, customer, amount CHECK (amount > 0))");
        scratch_->put("jobs/daily.toml",
                      dailyJob +
                          "[[step.write]]\ntype = 'database'\ndatabase = 'a.db'\ntable = 't'\nmode = 'replace_all'");
        scratch_->put(dailyInput, "o1,Kim,1\no2,Lee,-2\n");
        scratch_->run();
        desk_.open(scratch_->root());
        desk_.clickCell("attention", 0);
        QTRY_VERIFY(desk_.text("verdict").startsWith("The database refused the row: CHECK"));
        desk_.type("field:amount", "2");
        QTRY_VERIFY(desk_.text("verdict").startsWith("Only a run can tell"));
        desk_.click("rerunWithFixes");
        QTRY_COMPARE(desk_.text("headline"), "Done");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=2\ntotal=3\n");
    }

    void aCorrectedInputIsShownAsChangedAndForced() {
        openSkips();
        desk_.type("field:amount", "5");
        desk_.click("saveFix");
        QTRY_VERIFY(desk_.isEnabled("rerunWithFixes"));
        scratch_->put(dailyInput, "o1,Kim,1\no2,Lee,2\n");
        QVERIFY(soon([this] { return desk_.text("verdict").contains("has changed"); }));
        QTRY_VERIFY(!desk_.isEnabled("dismiss") && !desk_.isEnabled("rerunWithFixes"));

        desk_.clickRow("jobs", "Overview");
        QTRY_COMPARE(desk_.cell("attention", 0, 1), "File changed");
        desk_.clickCell("attention", 0);
        desk_.click("forceDay");
        QTRY_VERIFY(desk_.text("consequences").contains(dailyOutput));
        VERIFY_HOLDS(desk_.text("consequences").toStdString(), "1 fix will lapse");
        desk_.type("reason", "resent by the store");
        desk_.click("confirm");
        QTRY_COMPARE(desk_.text("headline"), "Done");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=2\ntotal=3\n");
        VERIFY_HOLDS(desk_.text("sentence").toStdString(), "1 fix has lapsed");
        VERIFY_HOLDS(desk_.text("audit").toStdString(), "forced run 2\n“resent by the store”");

        desk_.clickCell("runs", 1);
        QTRY_COMPARE(desk_.text("headline"), "Earlier run: done with skips");
    }

    void linesAreSearchedSortedCopiedAndExported() {
        openSkips();
        desk_.type("search", "n/a");
        QTRY_COMPARE(desk_.rows("skips"), 2);
        QHeaderView* header = desk_.find<ui::RowView>("skips")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, QPoint(20, 10));
        QTRY_COMPARE(desk_.cell("skips", 0), "5");
        desk_.press("skips", Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("o4,Choi,N/A"));

        desk_.click("export");
        QTRY_VERIFY(desk_.find("fileNameEdit") != nullptr);
        desk_.find("fileNameEdit")->setProperty("text", QString::fromStdString(toUtf8(scratch_->root() / "out.csv")));
        QMetaObject::invokeMethod(desk_.window().findChild<QFileDialog*>(), "accept");
        QTRY_VERIFY(desk_.text("notice").startsWith("Exported 2 lines"));
        QCOMPARE(std::ranges::count(scratch_->read("out.csv"), '\n'), 3);
    }

    void aLongListLoadsAsItScrolls() {
        std::string input;
        for (int line = 1; line <= 20'000; ++line) {
            input += concat("bad ", line, '\n');
        }
        scratch_->put(dailyInput, input);
        scratch_->put(
            "jobs/daily.toml",
            QString::fromStdString(dailyJob).replace("[step.read]", "skip_limit = '100%'\n[step.read]").toStdString());
        openSkips();
        QCOMPARE(desk_.rows("skips"), 20'000);
        desk_.press("skips", Qt::Key_End);
        QTRY_COMPARE(desk_.cell("skips", 19'999, SkipModel::Text), "bad 20000");
        QTRY_COMPARE(desk_.text("recordTitle"), "Line 20,000");
    }

private:
    void openSkips() {
        scratch_->run();
        desk_.open(scratch_->root());
        desk_.clickCell("attention", 0);
        QTRY_VERIFY(desk_.isEnabled("dismiss") && desk_.rows("groups") > 1);
    }

    Driver desk_;
    std::unique_ptr<Scratch> scratch_;
};

QTEST_MAIN(FixingTest)
#include "fixing_test.moc"
