#include "engine/database/sqlite.h"
#include "tests/desk/driver.h"
#include "ui/preview/ruler_view.h"

#include <QApplication>

using namespace batchdesk;
using namespace batchdesk::test;

class NewJobTest : public QObject {
    Q_OBJECT

private slots:
    void init() { scratch_ = std::make_unique<Scratch>(); }
    void cleanup() { desk_.close(); }

    void theDailyJobTakesADropAndThreeClicks() {
        scratch_->put(dailyInput, fiveOrders);
        scratch_->put("input/orders_20240316.csv", "o9,Kim,5\n");
        // From the welcome page: the file's own workspace is found.
        desk_.open(std::nullopt);
        desk_.drop(scratch_->root() / dailyInput);
        QTRY_COMPARE(desk_.text("step.0.read.path"), "input/orders_{date}.csv");
        QTRY_VERIFY(desk_.text("datesFound").startsWith("Found files for 2 dates"));
        desk_.click("nextStage");
        QTRY_COMPARE(desk_.cell("previewRows", 0, 2), "50000");
        desk_.click("nextStage");
        QTRY_COMPARE(desk_.rows("dryRunSkips"), 2);
        COMPARE_TEXT(scratch_->list("jobs"), "");
        QVERIFY(!scratch_->has("output"));
        desk_.click("createAndProcess");
        QTRY_COMPARE(desk_.stateOn(march16), "Done");
        QTRY_COMPARE(desk_.stateOn(march15), "Done with skips");
        COMPARE_TEXT(scratch_->read("output/orders/summary_20240315.txt"), "date=2024-03-15\nrecords=3\ntotal=50000\n");
    }

    void anotherEncodingIsShownAtOnce() {
        scratch_->put(dailyInput, "\xC0\xCC\xB8\xA7;zip;n\n\xB1\xE8;01234;1\n\xB1\xE8;56789;2\n");
        start(dailyInput);
        QTRY_VERIFY(desk_.text("previewRemark").contains("Choose its encoding"));
        QVERIFY(!desk_.isEnabled("nextStage"));
        desk_.choose("step.0.read.encoding", "Korean");
        QTRY_COMPARE(desk_.cell("previewRows", 0, 0), "김");
        QTRY_COMPARE(desk_.cell("step.0.read.columns", 2, 1), "Whole number");
        QCOMPARE(desk_.cell("previewRows", 0, 1), "01234");
        desk_.click("nextStage");
        desk_.click("goalTotals");
        QTRY_COMPARE(desk_.text("key"), "zip");
        desk_.choose("key", "이름");
        finish();
        COMPARE_TEXT(scratch_->read("output/orders/totals_20240315.csv"), "이름,records,total\n김,2,3\n");
    }

    void aFixedWidthJobIsMadeOnTheRuler() {
        scratch_->put("input/bank240315.dat", "000120240315SEOUL000001250\n000220240315BUSAN000099999\n");
        start("input/bank240315.dat");
        QTRY_COMPARE(desk_.rows("step.0.read.columns"), 2);
        QTRY_VERIFY(desk_.find("ruler") != nullptr);
        const auto* ruler = desk_.find<ui::RulerView>("ruler");
        for (const size_t position : {4, 7, 17, 7}) {
            QTest::mouseClick(ruler->viewport(), Qt::LeftButton, {}, ruler->pointOf(position));
        }
        QTRY_COMPARE(desk_.rows("step.0.read.columns"), 4);
        int row = 0;
        for (const char* name : {"ref", "paid", "store", "amount"}) {
            desk_.clickCell("step.0.read.columns", row);
            desk_.type(QString("step.0.read.columns.%1.name").arg(row++), name);
        }
        desk_.choose("step.0.read.columns.3.type", "Decimal");
        desk_.click("step.0.read.columns.3.implied");
        desk_.click("nextStage");
        desk_.click("goalCleanFile");
        finish();
        COMPARE_TEXT(scratch_->read("output/bank/clean_20240315.csv"),
                     "ref,paid,store,amount\n0001,2024-03-15,SEOUL,12.50\n0002,2024-03-15,BUSAN,999.99\n");
    }

    void aDatabaseJobIsMadeInTheForms() {
        scratch_->put("jobs/taken.toml", dailyJob);
        scratch_->put(dailyInput, "zip,amount\n01234,1.50\n56789,2\n");
        start(dailyInput);
        QTRY_COMPARE(desk_.rows("previewRows"), 2);
        desk_.type("step.0.read.columns.0.name", "area");
        QTRY_COMPARE(desk_.text("step.0.read.columns.0.from"), "zip");
        desk_.click("step.0.read.header");
        QTRY_COMPARE(desk_.text("step.0.read.columns.0.name"), "column_1");
        desk_.click("step.0.read.header");
        QTRY_COMPARE(desk_.text("step.0.read.columns.0.name"), "area");
        desk_.click("nextStage");
        desk_.click("goalTable");
        desk_.type("step.0.write.0.database", "shop.db");
        desk_.click("testConnection");
        QTRY_COMPARE(desk_.text("connection"), "shop.db is not there yet. The first run makes it.");
        desk_.type("jobName", "TAKEN");
        desk_.click("nextStage");
        QTRY_COMPARE(desk_.text("refusal"), "There is already a job named taken.");
        desk_.type("jobName", "by-zip");
        // What has been chosen outlasts a change to how the file is read.
        desk_.click("previousStage");
        desk_.choose("step.0.read.delimiter", "Comma");
        desk_.click("nextStage");
        QTRY_COMPARE(desk_.text("step.0.write.0.database"), "shop.db");
        finish();
        QCOMPARE(sqlite::Database(scratch_->root() / "shop.db")
                     .integer("SELECT sum(amount * 100) FROM by_zip WHERE area IN ('01234', '56789')"),
                 350);
    }

    void aWorkbookIsExplainedAndLeavingAsks() {
        scratch_->put("input/a.xlsx", std::string("PK\3\4xl/\0", 8));
        scratch_->put(dailyInput, fiveOrders);
        start("input/a.xlsx");
        QTRY_VERIFY(desk_.text("previewRemark").contains("Save it as CSV"));
        desk_.drop(scratch_->root() / dailyInput);
        desk_.type("step.0.read.columns.0.name", "id");
        desk_.window().close();
        QTRY_COMPARE(desk_.text("questionTitle"), "Give up the new job?");
        desk_.click("cancel");
        QTRY_COMPARE(desk_.text("step.0.read.columns.0.name"), "id");
    }

private:
    void start(const char* file) {
        desk_.open(scratch_->root());
        desk_.drop(scratch_->root() / file);
    }

    void finish() const {
        desk_.click("nextStage");
        QTRY_COMPARE(desk_.text("headline"), "The dry run went through");
        desk_.click("createAndProcess");
        QTRY_COMPARE(desk_.stateOn(march15), "Done");
    }

    Driver desk_;
    std::unique_ptr<Scratch> scratch_;
};

QTEST_MAIN(NewJobTest)
#include "new_job_test.moc"
