#include "engine/data/qt_date.h"
#include "tests/desk/driver.h"
#include "ui/trends/trend_chart.h"

#include <QDateEdit>
#include <QFileDialog>

using namespace batchdesk;
using namespace batchdesk::test;
using std::chrono::days;

class TrendsTest : public QObject {
    Q_OBJECT

private slots:
    /// Three weeks, of which the day before yesterday has half the records and yesterday a bad line.
    void initTestCase() {
        scratch_.put("jobs/daily.toml", dailyJob);
        for (int ago = 21; ago >= 1; --ago) {
            const QByteArray lines = QByteArray("a,b,1\n").repeated(ago == 2 ? 50 : 100) + (ago == 1 ? "a,b,x\n" : "");
            scratch_.put(concat("input/orders_", compactDate(today() - days(ago)), ".csv"), lines.toStdString());
            scratch_.run({}, today() - days(ago));
        }
    }
    void init() { desk_.open(scratch_.root()); }
    void cleanup() { desk_.close(); }

    void aHalfFileLeadsFromTheOverviewToItsRun() {
        QTRY_COMPARE(desk_.cell("attention", 0, 1), "Unusual");
        QVERIFY(desk_.cell("attention", 0, 0, ui::DetailRole).startsWith("It read 50 records, where 100 are usual"));
        desk_.clickCell("attention", 0);
        QTRY_COMPARE(desk_.rows("unusualDays"), 1);
        QTRY_COMPARE(desk_.text("read"), "2,051"); // Qt shows a new label a turn after it is added.
        QCOMPARE(desk_.text("periodSpan"), "Last 30 days");
        auto* records = desk_.find<ui::TrendChart>("records");
        QCOMPARE(records->data().bars.size(), 30U);
        desk_.press("records", Qt::Key_Left);
        desk_.press("records", Qt::Key_Left);
        QVERIFY(records->accessibleDescription().contains("Read: 50\nIt read 50"));
        QTest::qWait(50); // The plot is laid out a moment later.
        QTest::mouseClick(records->viewport(), Qt::LeftButton, {}, records->pointOf(28));
        QTRY_COMPARE(desk_.text("written"), "50");
    }

    void aReasonLeadsToItsLines() {
        desk_.click("trends");
        QTRY_COMPARE(desk_.text("done"), "21");
        desk_.choose("periodSpan", "Last 7");
        QTRY_COMPARE(desk_.text("done"), "7");
        QVERIFY(std::abs(desk_.find<ui::TrendChart>("skip_rate")->data().totalOf(6) - (100.0 / 101)) < 1e-9);
        desk_.press("reasons", Qt::Key_Down);
        desk_.press("reasons", Qt::Key_Return);
        QTRY_COMPARE(desk_.rows("skips"), 1);
    }

    void aDateTypedOverAnotherIsTakenWhole() {
        desk_.click("trends");
        QTRY_COMPARE(desk_.text("done"), "21");
        auto* to = desk_.find<QDateEdit>("to");
        to->setFocus();
        for (const auto& [typed, date] :
             {std::pair("2021-11-30", QDate(2021, 11, 30)), std::pair("2020-1-5", QDate(2020, 1, 5)),
              std::pair("20190731", QDate(2019, 7, 31)), std::pair("2019-02-10", QDate(2019, 2, 10))}) {
            QTest::keySequence(to, QKeySequence::SelectAll);
            QTest::keyClicks(to, typed);
            QTest::keyClick(to, Qt::Key_Return);
            QCOMPARE(to->date(), date);
        }
        QCOMPARE(desk_.find<QDateEdit>("from")->date(), QDate(2019, 2, 10));
    }

    void reportsAreExportedAndOffered() {
        desk_.click("exportReport");
        save("all.pdf");
        QVERIFY(scratch_.read("all.pdf").starts_with("%PDF"));
        QCOMPARE(desk_.text("noticeOffer"), "Open");

        desk_.open(scratch_.root(), ui::Place::of(ui::Screen::Run, {.job = "daily", .date = yesterday()}));
        desk_.click("exportReport");
        QTRY_VERIFY(desk_.text("ofRun").startsWith("Run 21"));
        desk_.choose("format", "JSON");
        save("run");
        VERIFY_HOLDS(scratch_.read("run.json"), "\"run_id\": 21");
    }

private:
    void save(const char* name) const {
        desk_.click("confirm");
        QTRY_VERIFY(desk_.find("fileNameEdit") != nullptr);
        desk_.find("fileNameEdit")->setProperty("text", QString::fromStdString(toUtf8(scratch_.root() / name)));
        QMetaObject::invokeMethod(desk_.window().findChild<QFileDialog*>(), "accept");
        QVERIFY(soon([this] { return desk_.text("notice").startsWith("Exported the report"); }));
    }

    Driver desk_;
    Scratch scratch_;
};

QTEST_MAIN(TrendsTest)
#include "trends_test.moc"
