// What is particular to fixed-width, JSON and XML files.

#include "tests/support/checks.h"
#include "tests/support/packing.h"
#include "tests/support/reading.h"

using namespace batchdesk;
using namespace batchdesk::test;

// It comes first, as moc loses its way in raw strings that have unbalanced quotes.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data();
    void reads();
    void failsByName_data();
    void failsByName();
    void aDocumentThatIsCutAnywhereFails();
    void aZipFileMustHoldOneFile();
    void aValueThatARecordLacksCanBeGiven();
};

namespace {

void addRow(const char* name, const char* type, const std::string& keys, const std::string& content,
            const std::string& expected) {
    QTest::addRow("%s: %s", type, name) << std::string(type) << keys << content << expected;
}

void addColumns() {
    for (const char* name : {"type", "keys", "content", "expected"}) {
        QTest::addColumn<std::string>(name);
    }
}

std::string repeated(std::string_view text, int count) {
    return QByteArray(text.data(), static_cast<qsizetype>(text.size())).repeated(count).toStdString();
}

const std::string widths =
    "columns = [{ name = 'a', width = 4 }, { name = 'n', width = 3, type = 'decimal', implied = true }]\n";
const std::string number = "columns = [{ name = 'n', type = 'integer' }]\n";
const std::string records = number + "record = 'r'\n";

void addFixed() {
    addRow("bytes of UTF-8", "fixed", widths, "김 001\n김김2\n   \nab  05-   \nab  0123\n",
           "김,0.01\nab,-0.05\n2:length 5:length ");
    addRow("bytes of code page 949", "fixed", widths + "encoding = 'cp949'", encodedIn("cp949", "똠김  1\nabc김12\n"),
           "똠김,0.01\n2:length ");
    addRow("saved again as Unicode", "fixed", widths + "encoding = 'cp949'", "\uFEFF똠김  1\n", "똠김,0.01\n");
    addRow("other kinds of line", "fixed", widths + "match = '^D'\nskip_top = 1", "Date\nD1  100\nsubtotal\nD2  1.0\n",
           "D1,1.00\n4:bad_value ");
    addRow("lines without their last spaces", "fixed",
           "short_lines = 'pad'\ncolumns = [{ name = 'a', width = 2 }, { name = 'b', width = 4 }]", "a\nabc\nabcdefg\n",
           "a,\nab,c\n3:length ");
    addRow("a total", "fixed", widths, "ab  100\nSum 100\n", "ab,1.00\n2:total_line ");
}

void addJson() {
    addRow("exact numbers", "json", "columns = [{ name = 'd', type = 'decimal', scale = 3 }, { name = 't' }]",
           R"([{"d":123456789012345.678,"t":1.10},{"d":"1,5","t":true},{"d":1.239,"t":null},{"d":2e2}])",
           "123456789012345.678,1.10\n1.500,true\n1.239,\n200.000,\n");
    addRow("escapes", "json", "", R"({"a\u0062":"\uD83D\uDE00\n\"","c":"\\"})", "\"😀\n\"\"\",\\\n");
    addRow("nested values", "json",
           "columns = [{ name = 'city', from = 'to.city' }, { name = 'to' }, { name = 'tags' }]",
           R"({"to":{"City":"Seoul"} ,"tags":[1] })"
           "\n"
           R"({"to.city":"Jeju"})",
           "Seoul,\"{\"\"City\"\":\"\"Seoul\"\"}\",[1]\nJeju,,\n");
    addRow("a key twice", "json", number, R"([{"n":1,"n":2},{"_n":3,"n":4},{"N":5}])", "4\n5\n1:malformed ");
    addRow("things that are not objects", "json", number, "[{\"n\":1},\n7,\n\"x\",\n[{\"n\":2}],\nnull,{\"n\":3},]",
           "1\n3\n2:malformed 3:malformed 4:malformed 5:malformed ");
    addRow("bad tokens", "json", number, "{\"n\":1x}\n{\"n\":nul}\n{\"n\" 1}\n{n:1}\nwords\n{\"n\":2}\n{\"n\":\n",
           "2\n1:malformed 2:malformed 3:malformed 4:malformed 5:malformed 7:malformed ");
    addRow("a record that closes early", "json", "columns = [{ name = 'a' }, { name = 'b' }]",
           R"([{"a":1},"b":2},{"a":3,"b":4}])", "3,4\n1:malformed ");
    addRow("a line that is cut in an array", "json", number,
           "{\"n\":0,\"x\":[1,\n{\"n\":1}\n{\"n\":1}\n{\"n\":2,\"x\":" + repeated("[", 99) + repeated("]", 99) + "}\n",
           "1\n1\n2\n1:malformed ");
    addRow("a stray quote before a comma", "json", number, "{\"n\":1}\n{\":1\"n2},\rz\n{\"n\":2}\n",
           "1\n2\n2:malformed 3:malformed ");
    addRow("a last record with no brace", "json", number, R"([{"n":1},{"n":2])", "1\n1:malformed ");
    addRow("indented objects in a row", "json", number, "{\n  \"n\": 1\n}\n{\n  \"n\": 2\n{\n  \"n\": 3\n}",
           "1\n3\n4:malformed ");
    addRow("no records", "json", number, " [ ] ", "");
    addRow("keys that some records lack", "json", "", "{\"a\":1}\n{\"b\":2}", "1,\n,2\n");
    addRow("a key that comes late", "json", "", repeated("{\"a\":1}\n", 1000) + "{\"b\":2}\n",
           repeated("1\n", 1000) + "1001:malformed ");
    addRow("a key that no record has", "json",
           "columns = [{ name = 'a' }, { name = 'b', type = 'date', if_absent = 'null' }]", "{\"a\":1}", "1,\n");
    addRow("100 levels", "json", number, concat(R"({"n":1,"x":)", repeated("[", 99), repeated("]", 99), '}'), "1\n");
}

void addXml() {
    addRow("names and text", "xml", "record = 'r'",
           "<a:x xmlns:a='u'><a:R xmlns:b='v' id='1'><t> A &amp; <![CDATA[<r>]]>&#xAE40; </t><e/></a:R></a:x>",
           "1,A & <r>김,\n");
    addRow("nested values", "xml",
           "record = 'r'\ncolumns = [{ name = 'amt', from = 'x.amt' }, { name = 'c', from = 'x.amt.ccy' }]",
           "<d><g><r><x><Amt Ccy='EUR'>5</Amt></x></r></g><g><r><amt>6</amt></r></g></d>", "5,EUR\n\"\",\n");
    addRow("a child's attribute, with no columns", "xml", "record = 'r'",
           "<d><r><a c='EUR'>5</a></r><r><a c='USD'>6</a></r></d>", "5,EUR\n6,USD\n");
    addRow("a record's own text", "xml", "record = 'n'\n" + number, "<d><n>1</n><n>2</n></d>", "1\n2\n");
    addRow("a child with the record's name", "xml", "record = 'r'", "<d><r><r>1</r></r><r><r>2</r></r></d>", "1\n2\n");
    addRow("a document that is one record", "xml", records, "<r n='1'/>", "1\n");
    addRow("tags that are missing", "xml", records,
           "<d>\n<r n='1'>\n<r n='2'/>\n<r><n>3</r>\n<r n='4'/>\n<r n='5'>\n</d>",
           "2\n4\n2:malformed 4:malformed 6:malformed ");
    addRow("a start tag that is missing", "xml", records, "<d><r n='1'/>\n<n>2</n></r>\n<r n='3'/></d>",
           "1\n3\n2:malformed ");
    addRow("a value twice", "xml", records, "<d><r n='1'><n>2</n></r><r n='3'/></d>", "3\n1:malformed ");
    addRow("entities", "xml", records,
           "<!DOCTYPE d [<!ENTITY e SYSTEM 'jobs/daily.toml'><!ENTITY f \"<r n='9'/>\">]>\n<d><r><n>&e;</n></r><r "
           "n='1'/></d>",
           "1\n2:malformed ");
    addRow("a declared encoding", "xml", "record = 'r'",
           encodedIn("cp949", "<?xml version='1.0' encoding='EUC-KR'?><d><r n='똠'/></d>"), "똠\n");
    addRow("a record inside another", "xml", records, "<d><r n='1'><r n='2'/></r><r n='3'/></d>", "3\n1:malformed ");
    addRow("nothing", "xml", records, "<d/>", "");
    addRow("no records", "xml", records + "min_records = 0", "<d><sent>today</sent></d><!-- end -->", "");
}

} // namespace

void FormatsTest::reads_data() {
    addColumns();
    addFixed();
    addJson();
    addXml();
}

void FormatsTest::reads() {
    QFETCH(const std::string, type);
    QFETCH(const std::string, keys);
    QFETCH(const std::string, content);
    QFETCH(const std::string, expected);
    const Reading reading(type, keys);
    for (const size_t blockBytes : {size_t{1}, size_t{7}, Tuning().blockBytes}) {
        QCOMPARE(reading.of(content, blockBytes), expected);
    }
}

void FormatsTest::failsByName_data() {
    addColumns();
    std::string wide = "{\"k\":0";
    for (size_t key = 0; key < 10000; ++key) {
        wide += concat(",\"", key, "\":0");
    }
    addRow("records inside the document", "json", number, R"({"rows":[{"n":1}]})", "name it with `records`");
    addRow("a slip in records", "json", number + "records = 'row'", R"({"rows":[{"n":1}]})", "rows");
    addRow("records that are no array", "json", number + "records = 'rows'", R"({"rows":{"n":1}})", "expects an array");
    addRow("records twice", "json", number + "records = 'd'", R"({"_d":[],"d":[{"n":1}],"D":[{"n":2}]})",
           "more than once");
    addRow("a second array", "json", number, R"([{"n":1}][{"n":2}])", "the document has ended");
    addRow("a last line that is cut", "json", number, "{\"n\":1}\n{\"n\":2", "cut short");
    addRow("101 levels", "json", number, concat(R"({"n":1,"x":)", repeated("[", 100), repeated("]", 100), '}'),
           "100 levels");
    addRow("101 levels before the records", "json", number + "records = 'a'", "{\"x\":" + repeated("[", 101),
           "100 levels");
    addRow("too many keys", "json", "", wide + '}', "10,000 columns");
    addRow("101 levels", "xml", records, "<d><r>" + repeated("<a>", 100), "100 levels");
    addRow("101 levels before the records", "xml", records, repeated("<a>", 101), "100 levels");
    addRow("a slip in record", "xml", records, "<d><row n='1'/><row n='2'/></d>", "Its elements are: d, row");
    addRow("a slip in a column", "xml", records, "<d><r m='1'/></d>", "They have: m");
    addRow("no XML", "xml", records, "n\n1\n", "does not start as an XML document");
}

void FormatsTest::failsByName() {
    QFETCH(const std::string, type);
    QFETCH(const std::string, keys);
    QFETCH(const std::string, content);
    QFETCH(const std::string, expected);
    VERIFY_HOLDS(Reading(type, keys).of(content), expected);
}

void FormatsTest::aDocumentThatIsCutAnywhereFails() {
    for (const auto& [type, keys, whole] :
         {std::tuple("json", number, std::string(R"([{"n":1,"x":[{"y":"]"}]}, {"n":2}])")),
          std::tuple("json", number + "records = 'r'", std::string(R"({"r":[{"n":1},{"n":2}],"z":[{}]})")),
          std::tuple("xml", records, std::string("<?xml?><d><g><r n='1'/></g><r><n>2</n></r></d>"))}) {
        const Reading reading(type, keys);
        for (size_t size = 1; size <= whole.size(); ++size) {
            VERIFY_HOLDS(reading.of(whole.substr(0, size), 1 + (size % 9)), size < whole.size() ? "failed" : "1\n2\n");
        }
    }
}

void FormatsTest::aZipFileMustHoldOneFile() {
    const Reading reading("csv", "", "in_{date}.zip");
    reading.put("in_20240315.zip", packed("zip", {{"a.csv", "a\n1\n"}, {"b.csv", "a\n2\n"}}));
    VERIFY_HOLDS(reading.outcome(reading.run()), "holds several files");
    reading.put("in_20240315.zip", packed("zip", {{"__MACOSX/._a.csv", "x"}, {"a.csv", "a\n1\n"}}));
    COMPARE_TEXT(reading.outcome(reading.run()), "1\n");
}

void FormatsTest::aValueThatARecordLacksCanBeGiven() {
    for (const auto& [type, keys, content] :
         {std::tuple("json", number, "{\"n\":1}\n{ }\n{\"m\":2}\n"),
          std::tuple("xml", records, "<d><r n='1'/><r/><r><n /></r></d>"),
          std::tuple("fixed", std::string("columns = [{ name = 'n', width = 2, type = 'integer' }]"), " 1\nx\nxx\n")}) {
        const Reading reading(type, keys);
        reading.put("in_20240315.csv", content);
        const RunId run = reading.run().id.value_or(0);
        Workspace workspace(reading.root());
        workspace.fixerOf(run).rewrite(workspace.skipsOf(run).find({}), Rewrite("n", Rewrite::Match::Anything, "", "7"),
                                       "");
        COMPARE_TEXT(reading.outcome(reading.run()), "1\n7\n7\n");
    }
}

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
