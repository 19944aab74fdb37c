#include "engine/readers/text/text_lines.h"
#include "engine/reports/skip_export.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

class BrowsingSkipsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        scratch_.put("jobs/daily.toml", dailyJob);
        scratch_.put(dailyInput, "o1,Kim,1\r\no2,École,zz\r\n=cmd();@x\r\no3,\"박\r\n민\",ABC\r\no4,Choi,\r\n"
                                 "a,b,1\na,b,1\na,b,1\na,b,1");
        run_ = scratch_.run().id.value_or(0);
    }

    void searchingAndSorting() {
        COMPARE_TEXT(linesOf({}), "2 3 4 6");
        COMPARE_TEXT(linesOf({.words = "abc"}), "4");
        COMPARE_TEXT(linesOf({.words = "éCOLE"}), "2");
        COMPARE_TEXT(linesOf({.words = "민"}), "4");
        COMPARE_TEXT(linesOf({.words = "IS EMPTY"}), "6");
        COMPARE_TEXT(linesOf({.words = "6"}), "6");
        COMPARE_TEXT(linesOf({.words = "%"}), "");
        COMPARE_TEXT(linesOf({.order = SkipOrder::Text, .descending = true}), "6 4 2 3");
        const SkipGroup largest = Workspace(scratch_.root()).skipsOf(run_).groups().front();
        QCOMPARE(largest.count, 2);
        COMPARE_TEXT(linesOf({.kind = largest.kind, .order = SkipOrder::Reason}), "4 2");
    }

    void theLinesAroundLeaveOutTheRecordsOwn() {
        Workspace workspace(scratch_.root());
        SkipBrowser skips = workspace.skipsOf(run_);
        std::string around;
        for (const NumberedLine& line : skips.linesAround(skips.onLine(4).at(0), 2)) {
            around += concat(line.number, ':', line.text, ' ');
        }
        COMPARE_TEXT(around, "2:o2,École,zz 3:=cmd();@x 6:o4,Choi, 7:a,b,1 ");
    }

    void anyLineOfALargeFileIsFound() {
        Dice dice(1);
        std::string text;
        constexpr int64_t lines = 200'000;
        for (int64_t line = 1; line <= lines; ++line) {
            text += concat(line, line == lines ? "" : dice.oneOf({"\n", "\r\n", "\r"}));
        }
        scratch_.put("lines.txt", text);
        for (int tries = 0; tries < 200; ++tries) {
            const auto first = static_cast<int64_t>(1 + dice.below(lines - 30'000));
            InputFile file(scratch_.root(), "lines.txt");
            const std::vector<std::string> found = readLines(*openText(file, {}).text, first, 20'000, 9, {});
            QCOMPARE(concat(found.front(), ' ', found.back()), concat(first, ' ', first + 19'999));
        }
        InputFile file(scratch_.root(), "lines.txt");
        COMPARE_TEXT(joined(readLines(*openText(file, {}).text, lines - 1, 5, 3, {})), "199, 200");
    }

    void aValuePutInAFieldIsReadBackTheSame() {
        Workspace workspace(scratch_.root());
        SkipBrowser skips = workspace.skipsOf(run_);
        const std::unique_ptr<RecordForm> form = skips.openForm(skips.onLine(2).at(0));
        Dice dice(2);
        for (int tries = 0; tries < 2000; ++tries) {
            const std::string start = dice.oneOf({"a", "a,b", "a,,", " \"a,\" ,b,1,,x", "a,b,\"\""});
            const std::string value = dice.several(4, {"x", ",", "\"", " ", "\n", "김"});
            const size_t field = 1 + dice.below(2);
            const std::string text = form->withField(start, field, value);
            const std::vector<RecordField> fields = form->fields(text);
            QCOMPARE(fields.at(field).value, value);
            QCOMPARE(fields.front().value, form->fields(start).front().value);
        }
        COMPARE_TEXT(form->fields("a,\"b,1").at(1).value, "\"b");
        COMPARE_TEXT(form->fields("a").back().name, "amount");
        COMPARE_TEXT(form->fields("a,b,c,d").back().name, "");
    }

    void anExportHoldsNoFormula() {
        Workspace workspace(scratch_.root());
        SkipBrowser skips = workspace.skipsOf(run_);
        exportSkips(skips, skips.find({.words = "cmd"}), {.file = scratch_.root() / "skips.csv"});
        const std::string text = scratch_.read("skips.csv");
        QVERIFY(text.starts_with("\xEF\xBB\xBF"));
        VERIFY_HOLDS(text, "fixed_text\r\ninput/orders_20240315.csv,3,summarise,,");
        VERIFY_HOLDS(text, ",\"'=cmd();@x\",,\r\n");
        QVERIFY_THROWS_EXCEPTION(Fault, exportSkips(skips, {}, {.file = scratch_.root() / "skips.csv/skips.csv"}));
    }

private:
    [[nodiscard]] std::string linesOf(const SkipQuery& query) const {
        Workspace workspace(scratch_.root());
        SkipBrowser skips = workspace.skipsOf(run_);
        std::vector<std::string> lines;
        for (const SkipId id : skips.find(query)) {
            lines.push_back(concat(skips.line(id).record.line));
        }
        return joined(lines, " ");
    }

    Scratch scratch_;
    RunId run_ = 0;
};

QTEST_GUILESS_MAIN(BrowsingSkipsTest)
#include "browsing_skips_test.moc"
