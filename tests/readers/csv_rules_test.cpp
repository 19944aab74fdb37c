#include "engine/readers/input_file.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::string_literals;

namespace {

constexpr const char* typed = "columns = [{ name = 'name' }, { name = 'amount', type = 'integer' }]";
const std::string headless = concat("header = false\n", typed);

/// The records as CSV and then "LINE:cause" for each skip; or the message, if the step fails.
std::string readWith(const std::string& keys, const std::string& content, size_t blockBytes = Tuning().blockBytes) {
    const Scratch scratch;
    scratch.put("jobs/daily.toml", concat("[[step]]\nname = 's'\nskip_limit = '100%'\n"
                                          "write = [{ type = 'csv', path = 'out.csv', header = false }]\n"
                                          "[step.read]\ntype = 'csv'\npath = 'in_{date}.csv'\n",
                                          keys));
    scratch.put("in_20240315.csv", content);
    const Run run = scratch.run({.tuning = {.blockBytes = blockBytes}});
    if (run.status == RunStatus::Failed) {
        return run.message;
    }
    std::string result = scratch.read("out.csv");
    for (const SkippedRecord& skip : scratch.skips(run)) {
        result += concat(skip.line, ':', skipCauseNames.at(static_cast<size_t>(skip.reason.cause)), ' ');
    }
    return result;
}

void addRow(const char* name, const std::string& keys, const std::string& content, const std::string& expected) {
    QTest::newRow(name) << keys << content << expected;
}

void addColumns() {
    QTest::addColumn<std::string>("keys");
    QTest::addColumn<std::string>("content");
    QTest::addColumn<std::string>("expected");
}

} // namespace

class CsvRulesTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns();
        addRow("every line end", headless, "a,1\r\nb,2\rc,x\nd,4", "a,1\nb,2\nd,4\n3:bad_value ");
        addRow("blank lines", headless, "\n  \n,\n , ,,\r\na,1\n\nb\n\n", "a,1\n7:field_count ");
        addRow("empty fields at the end", headless, "a,1,,\nb,2, ,\"\"\nc,3,,x\n", "a,1\nb,2\n3:field_count ");
        addRow("space", headless, " a b ,\t1 \n\" c \" , \" 2 \"\n", "a b,1\n\" c \",2\n");
        addRow("a quote inside a value", headless, "24\" monitor,1\n#a\"\"b,2\n",
               "\"24\"\" monitor\",1\n\"#a\"\"\"\"b\",2\n");
        addRow("text after a quote", headless, "\"a\"b,1\nc,2\n", "c,2\n1:quoting ");
        addRow("a quote never closed", headless, "\"a,1\nb,2\nc,3", "b,2\nc,3\n1:quoting ");
        addRow("two stray quotes around a record", headless, "\"a,1\nb,2\nc\",3\n", "b,2\n\"c\"\"\",3\n1:quoting ");
        addRow("an address in a file of text", "", "a,b\n\"1 Main St\nSeoul, KR\n04524\",x\n",
               "\"1 Main St\nSeoul, KR\n04524\",x\n");
        addRow("a bad value costs its whole record", headless, "\"a\r\nb\",x\nc,y\n", "1:bad_value 3:bad_value ");
        addRow("empty cells", headless, ",1\na,\n", ",1\n2:empty_value ");
        addRow("required",
               "header = false\ncolumns = [{ name = 'a', required = true }, { name = 'n', type = 'date', required = "
               "false }]",
               "x,\n,2024-03-15\n", "x,\n2:empty_value ");
        addRow("invalid UTF-8", headless, "M\xFCller,1\n김,2\n", "김,2\n1:encoding ");
        addRow("a UTF-8 mark", typed, "\xEF\xBB\xBF\"name\",amount\na,1\n", "a,1\n");
        addRow("a UTF-16 mark", headless, "\xFE\xFF\xAE\x40\0,\0001\0\n\xD8\x00\0,\0002"s, "김,1\n2:encoding ");
        addRow("code page 949", headless + "\nencoding = 'euc-kr'", "\x8C\x63,1\n\xB1,2\n", "똠,1\n2:encoding ");
        addRow("text that looks like a mark of UTF-7", headless, "+/v8,1\n", "+/v8,1\n");
        addRow("a header in another order and spelling", typed, "\n\nAMOUNT ,other, Na me,\n1,x,a,\n2,b\n",
               "a,1\n5:field_count ");
        addRow("a header alone", typed, "name,amount", "");
        addRow("no columns", "", "id,,code\n1,x,01234\n", "1,x,01234\n");
        addRow("tabs", headless + "\ndelimiter = \"\\t\"", "a,b\t 1\n\t2\n", "\"a,b\",1\n,2\n");
        addRow("a total at the end", headless, "Total,1\nb,2\n\"TOTAL:\",3\n,\n\n", "Total,1\nb,2\n3:total_line ");
        addRow("a total above a footer", headless, "a,1\nTotal (1 order),1\nPrinted by ERP\n\x1A",
               "a,1\n2:total_line 3:field_count 4:field_count ");
        addRow("a name that starts like a total", headless, "Total Wine,1\n", "Total Wine,1\n");
        addRow("a no-break space by a number", headless, "a,3\xC2\xA0\n", "a,3\n");
        addRow("two files joined", "",
               "a,b\n1,2\n\xEF\xBB\xBF"
               "a,b\n3,4\n",
               "1,2\n3,4\n3:repeated_header ");
        const std::string semicolons = "header = false\ndelimiter = ';'\ncolumns = [{ name = 'n', type = 'decimal' }]";
        addRow("a point that could group thousands", semicolons, "12.000\n-1.500\n0.500\n1.50\n1234.500\n",
               "0.50\n1.50\n1234.50\n1:bad_value 2:bad_value ");
        addRow("a point that is said not to", semicolons + "\ndecimal_mark = '.'", "1.500\n", "1.50\n");
    }
    void reads() {
        QFETCH(const std::string, keys);
        QFETCH(const std::string, content);
        QFETCH(const std::string, expected);
        for (const size_t blockBytes : {size_t{1}, size_t{5}, Tuning().blockBytes}) {
            QCOMPARE(readWith(keys, content, blockBytes), expected);
        }
    }

    void failsByName_data() {
        addColumns();
        addRow("an absent column", typed, "name,price\na,1\n", "no column `amount`");
        addRow("another delimiter", typed, "name;amount\na;1\n", "`delimiter`");
        addRow("another delimiter, and no columns", "", "name;amount\na;1\n", "Set `delimiter`");
        addRow("a column twice", typed, "name,amount,Amount\na,1,2\n", "`amount` more than once");
        addRow("no header", typed, "\n \n", "only blank lines");
        addRow("a broken header", typed, "\"name,amount\na,1\n", "(line 1) cannot be read");
        addRow("a header in another encoding", typed, "name,amount,\xB1\xDD\n", "`encoding`");
        addRow("a workbook", typed, "PK\3\4\x14\0\0\0"s, "not a text file");
        addRow("too many columns", "", std::string(10'000, ',') + "x\n", "10,000 columns");
        addRow("a record over the limit", headless, "a,1\n" + std::string((16 << 20) - 1, 'x') + ",1\n",
               "Line 2 of in_20240315.csv is over the limit of 16 MiB");
    }
    void failsByName() {
        QFETCH(const std::string, keys);
        QFETCH(const std::string, content);
        QFETCH(const std::string, expected);
        VERIFY_HOLDS(readWith(keys, content), expected);
    }

    void takesARecordAtTheLimit() {
        const std::string content = "a,1\n" + std::string((16 << 20) - 2, 'x') + ",1\nb,2\n";
        QVERIFY(readWith(headless, content) == content);
    }

    void anUnclosedQuoteInALargeFileCostsOneLine() {
        std::string good;
        while (good.size() < size_t{20} << 20) {
            good += "a name of some length,12345\n";
        }
        QVERIFY(readWith(headless, "\"open,1\n" + good) == good + "1:quoting ");
    }

    void theFingerprintNeverChanges() {
        // History holds fingerprints, so another value here would show every stored day as changed.
        const Scratch scratch;
        scratch.put("a", std::string(100'000, 'a') + std::string(100'000, 'b'));
        COMPARE_TEXT(InputFile(scratch.root(), "a").finish().fingerprint, "5400942d6ba482ea31ddfad074bfecaa");
    }
};

QTEST_GUILESS_MAIN(CsvRulesTest)
#include "csv_rules_test.moc"
