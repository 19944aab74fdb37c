#include "engine/readers/text/input_file.h"
#include "tests/support/checks.h"
#include "tests/support/reading.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::string_literals;

namespace {

constexpr const char* typed = "columns = [{ name = 'name' }, { name = 'amount', type = 'integer' }]";
const std::string headless = concat("header = false\n", typed);

std::string readWith(const std::string& keys, const std::string& content, size_t blockBytes = Tuning().blockBytes) {
    return Reading("csv", keys).of(content, blockBytes);
}

void addRow(const char* name, const std::string& keys, const std::string& content, const std::string& expected) {
    QTest::newRow(name) << keys << content << expected;
}

void addColumns() {
    QTest::addColumn<std::string>("keys");
    QTest::addColumn<std::string>("content");
    QTest::addColumn<std::string>("expected");
}

void addDelimiters() {
    const std::string twoNumbers =
        "header = false\ncolumns = [{ name = 'a', type = 'integer' }, { name = 'b', type = 'decimal' }]";
    const std::string oneNumber = "columns = [{ name = 'n', type = 'decimal' }]";
    addRow("semicolons", typed, "name;amount\na,b;1\n", "\"a,b\",1\n");
    addRow("bars, with no columns", "", "a|b\n1,5|x\n2,5|y\n", "\"1,5\",x\n\"2,5\",y\n");
    addRow("tabs, with no header", headless, "a,b\t1\nc\t2\n", "\"a,b\",1\nc,2\n");
    addRow("all in quotes", typed, "\"name\";\"amount\"\n\"a\"\"b\";\"1\"\n\"\";\"2\"\n", "\"a\"\"b\",1\n,2\n");
    addRow("a sep line", headless, "sep=^\r\na^1\r\nb^x\r\n", "a,1\n3:bad_value ");
    addRow("a tie that the types settle", twoNumbers, "7;12,5\n", "7,12.50\n");
    addRow("one column with decimal commas", oneNumber, "n\n1,5\n2\n", "1.50\n2.00\n");
    addRow("one column that could be in thousands", oneNumber, "n\n1,500\n2\n", "2.00\n2:bad_value ");
    addRow("one column of text", "", "name\nKim\nLee; Jr\nPark\n", "Kim\nLee; Jr\nPark\n");
    addRow("an escape", headless + "\nescape = '\\'",
           R"("a\"b\\",1)"
           "\n"
           R"(c\,d\new,2)"
           "\n"
           R"(\"e,3)",
           "\"a\"\"b\\\",1\n\"c,d\\new\",2\n\"\"\"e\",3\n");
}

void addMargins() {
    addRow("titles", typed, "Orders, March\nPrinted:;15.03.2024\n;\n\"Q1\" only\nname;amount\na;1\nb;x\n",
           "a,1\n7:bad_value ");
    addRow("titles, with no columns", "", "Orders;;\nPrinted;15.03.2024;\n;;\nid;a;b\n1;x;y\n2;;\n", "1,x,y\n2,,\n");
    addRow("other names",
           "columns = [{ name = 'n', from = ['qty', 'Units'], type = 'integer' }, { name = 'x', type = 'date', "
           "if_absent = 'null' }]",
           "n,units\n5,7\n", "7,\n");
    addRow("a title with a column's name", "columns = [{ name = 'store' }, { name = 'note', if_absent = 'null' }]",
           "Store,Seoul,\nnote,x,store\nn,1,A\n", "A,n\n");
    addRow("a control count of the lines that match",
           headless + "\nmatch = '^D'\ncontrol = { trailer = '^T(?<count>.)' }", "B\nD,1\nT1", "D,1\n");
    addRow("skip_top", headless + "\nskip_top = 2", "a,1\r\n\r\nb,2\nc,x\n", "b,2\n4:bad_value ");
    addRow("skip_bottom", headless + "\nskip_bottom = 2", "a,1\nb,2\n\nc,3\r\n,\r\n\r\n\x1A", "a,1\n");
    addRow("more margin than file", headless + "\nskip_top = 1\nskip_bottom = 5", "a,1\nb,2\n", "");
    addRow("AutoSum", headless, "a,1\nb,2\n,\n,3\n", "a,1\nb,2\n4:total_line ");
    addRow("names are often absent", headless, "a,1\n,2\nb,2\n,3\n", "a,1\n,2\nb,2\n,3\n");
    addRow("a firm named Total", headless + "\nskip_bottom = 0", "a,1\nTotal,2\n", "a,1\nTotal,2\n");
    for (const char* label : {"TOTAL EUR", "Sum of amount", "Gesamtergebnis", "총합계"}) {
        addRow(label, headless, concat("a,1\n", label, ",1\n"), "a,1\n2:total_line ");
    }
    addRow("a count that takes in the trailer",
           headless + "\ncontrol = { trailer = '^T(?<count>.)', counts_itself = true }", "a,1\nT2", "a,1\n");
    addRow("a total with a bad value", headless, "a,1\nTotal,\n", "a,1\n2:total_line ");
    addRow("match", headless + "\nmatch = '^D'", "Page 1\nD1,1\nS,9\n\"odd\nD2,x\n\xFF\nD3,3\n",
           "D1,1\nD3,3\n5:bad_value ");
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
               "a,1\n2:total_line 3:field_count ");
        addRow("a name that starts like a total", headless, "Total Wine,1\n", "Total Wine,1\n");
        addRow("a no-break space by a number", headless, "a,3\xC2\xA0\n", "a,3\n");
        addRow("two files joined", "",
               "a,b\n1,2\n\xEF\xBB\xBF"
               "a,b\n3,4\n",
               "1,2\n3,4\n3:repeated_header ");
        const std::string semicolons = "header = false\ndelimiter = ';'\ncolumns = [{ name = 'n', type = 'decimal' }]";
        addRow("a point that could group thousands", semicolons, "12.000\n-1.500\n7\n",
               "7.00\n1:bad_value 2:bad_value ");
        addRow("a point that another value shows", semicolons, "12.000\n1.50\n", "12.00\n1.50\n");
        addRow("a point that is said not to", semicolons + "\ndecimal_mark = '.'", "1.500\n", "1.50\n");
        addDelimiters();
        addMargins();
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
        addRow("another delimiter", typed, "name^amount\na^1\n", "`delimiter`");
        addRow("a delimiter that is not the given one", concat(typed, "\ndelimiter = ','"), "name;amount\na;1\n",
               "`delimiter`");
        addRow("a tie", "header = false\ncolumns = [{ name = 'a' }, { name = 'b' }]", "a;b,c\n", "Set `delimiter`");
        addRow("a tie, with no columns", "", "a;b,c\n1;2,3\n", "Set `delimiter`");
        addRow("a header that is too narrow", "", "a,b\n1,2,3\n4,5,6\n", "not the width of its records");
        addRow("a header that is too wide", "", "a,b,c\nx,y\nz,w\n", "not the width of its records");
        addRow("names that could be titles", "", "name\nann\nSmith, J\nDoe, K\n", "`skip_top`");
        addRow("a record above the header", typed, "a,1\nname,amount\nb,2\n", "could be a record");
        addRow("two of a column's names", "columns = [{ name = 'n', from = ['a', 'b'] }]", "a,b\n1,2\n",
               "more than once");
        addRow("gzip under another name", typed, "\x1F\x8B\x08", "must end in .gz");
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
