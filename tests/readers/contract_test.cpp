// What every reader of files promises, tried on each format and on each way of laying a document out.

#include "engine/data/utf8.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/packing.h"
#include "tests/support/reading.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

/// A name, an amount and a day, as they are spelt.
using Record = std::array<std::string, 3>;

struct Format {
    const char* title;
    const char* type;
    const char* keys;
    /// With %1, %2 and %3 for the values.
    const char* record;
    /// What stands before, between and after the records.
    const char* head;
    const char* between;
    const char* foot;
    /// A record that cannot be split into values.
    const char* malformed;

    [[nodiscard]] bool isFixed() const { return std::string_view(type) == "fixed"; }
    [[nodiscard]] bool isOneLine() const { return std::string_view(between).find('\n') == std::string_view::npos; }

    [[nodiscard]] std::string textOf(const Record& values) const {
        QString text = record;
        for (const std::string& value : values) {
            text = text.arg(QString::fromStdString(value), isFixed() ? -12 : 0);
        }
        return text.toStdString();
    }

    [[nodiscard]] std::string fileOf(const std::vector<std::string>& records) const {
        return concat(head, joined(records, between), foot);
    }

    [[nodiscard]] std::string readerKeys(std::string_view more = "") const {
        const std::string_view width = isFixed() ? ", width = 12" : "";
        return concat(keys, "\ncolumns = [{ name = 'name'", width, " }, { name = 'amount', type = 'decimal'", width,
                      " }, { name = 'day', type = 'date', required = false", width, " }]\n", more);
    }

    /// Of the record with that number, from 0, if those before it are of the usual shape.
    [[nodiscard]] int64_t lineOf(int64_t index) const {
        const auto lines = [](std::string_view text) { return std::ranges::count(text, '\n'); };
        return 1 + lines(head) + (index * (lines(record) + lines(between)));
    }
};

constexpr std::array formats = {
    Format{"csv", "csv", "", R"(%1,"%2",%3)", "name,amount,day\n", "\n", "\n", "x,\"1\"2,"},
    Format{"fixed", "fixed", "widths_in = 'characters'", "%1%2%3", "", "\n", "\n", "short"},
    Format{"json lines", "json", "", R"({"name":"%1","amount":"%2","day":"%3"})", "", "\n", "\n",
           R"({"name":"x,"amount":)"},
    Format{"json on one line", "json", "", R"({"name":"%1","amount":"%2","day":"%3"})", "[", ",", "]",
           R"({"name":"x"y","amount":"1")"},
    Format{"indented json", "json", "records = 'data.rows'",
           "{\n   \"name\": \"%1\",\n   \"x\": [{\"name\": \"]\"}, {}],\n   \"amount\": \"%2\", \"day\": \"%3\"\n  }",
           "{\"meta\": {\"rows\": [1]},\n \"data\": {\"rows\": [\n  ", ",\n  ", "\n ]}, \"more\": [{\"name\": 1}]}\n",
           "{\n   \"name\": \"x,\n   \"x\": [{\"a\": 1}, {\"a\": 2}\n\n  }"},
    Format{"xml", "xml", "record = 'r'", "<r name=\"%1\">\n  <amount>%2</amount><!-- <r> --><day>%3</day></r>",
           "<?xml version=\"1.0\"?>\n<all><list>\n", "\n", "\n</list></all>\n", "<r name=\"x\">\n  <amount>1</amount>"},
    Format{"xml on one line", "xml", "record = 'r'", "<r><name>%1</name><amount>%2</amount><day>%3</day></r>", "<all>",
           "", "</all>", "<r><name>A & B</name></r>"}};

constexpr std::string_view twoRows = "김,1.50,2024-03-15\nLee,2.00,\n";

std::string twoRecords(const Format& format) {
    return format.fileOf({format.textOf({"김", "1.5", "2024-03-15"}), format.textOf({"Lee", "2", ""})});
}

std::string withLineEnds(const std::string& text, const char* lineEnd) {
    return QByteArray::fromStdString(text).replace("\n", lineEnd).toStdString();
}

const Format& currentFormat() {
    QFETCH_GLOBAL(const size_t, index);
    return formats.at(index);
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < formats.size(); ++index) {
            QTest::newRow(formats.at(index).title) << index;
        }
    }

    void aBadRecordCostsOnlyItselfAndHasItsLineAndText() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys());
        const std::string badValue = format.textOf({"b", "2x", ""});
        const std::string content =
            format.fileOf({format.textOf({"a", "1", ""}), badValue, format.malformed, format.textOf({"d", "4", ""})});
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            reading.put("in_20240315.csv", withLineEnds(content, lineEnd));
            const Run run = reading.run({.force = true});
            QCOMPARE(run.counts(), (Counts{.read = 4, .written = 2, .skipped = 2, .chunks = 1}));
            COMPARE_TEXT(reading.read("out.csv"), "a,1.00,\nd,4.00,\n");
            const std::vector<SkippedRecord> skips = reading.skips(run);
            QCOMPARE(concat(skips[0].line, skips[0].raw), concat(format.lineOf(1), withLineEnds(badValue, lineEnd)));
            QCOMPARE(concat(skips[1].line, skips[1].raw),
                     concat(format.lineOf(2), withLineEnds(format.malformed, lineEnd)));
            COMPARE_TEXT(skips[0].reason.text, "amount \"2x\" is not a number such as 1234.5.");
        }
    }

    void conventionsAreSettledAndNoted() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys());
        reading.put("in_20240315.csv",
                    format.fileOf({format.textOf({"a", "1.234 €", "04/03/2024"}),
                                   format.textOf({"b", "(2,5)", "15/03/2024"}), format.textOf({"c", "$3", ""})}));
        const Run run = reading.run();
        QCOMPARE(reading.outcome(run),
                 concat("a,1234.00,2024-03-04\nb,-2.50,2024-03-15\n", format.lineOf(2), ":bad_value "));
        VERIFY_HOLDS(Workspace(reading.root()).runs({}).at(0).steps.at(0).notes.at(0),
                     "decimal comma; amount in the currency €; day with the day first.");
    }

    void aValuePastTheFirstThousandChangesNothing() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys());
        std::vector<std::string> records(1000, format.textOf({"a", "1,000", ""}));
        records.push_back(format.textOf({"b", "2,5", ""}));
        const std::string outcome = reading.of(format.fileOf(records));
        QVERIFY(outcome.starts_with("a,1000.00,\n") && outcome.ends_with(concat(format.lineOf(1000), ":bad_value ")));
    }

    void everyEncodingGivesTheSame() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys());
        for (const char* marked : {"utf-8", "utf-16le", "utf-16be"}) {
            COMPARE_TEXT(reading.of(encodedIn(marked, concat(byteOrderMark, twoRecords(format)))), twoRows);
        }
        const std::string korean = encodedIn("cp949", twoRecords(format));
        COMPARE_TEXT(Reading(format.type, format.readerKeys("encoding = 'euc-kr'")).of(korean), twoRows);
        QCOMPARE(reading.of(korean), concat("Lee,2.00,\n", format.lineOf(0), ":encoding "));
    }

    void aCompressedFileIsReadUnlessItIsDamaged() {
        const Format& format = currentFormat();
        for (const std::string extension : {"gz", "zst", "zip"}) {
            const Reading reading(format.type, format.readerKeys(), "in_{date}." + extension);
            const std::string whole = packed(extension, {{"in", twoRecords(format)}});
            std::string flipped = whole;
            flipped.at(extension == "zip" ? 70 : whole.size() - 6) ^= 1;
            for (const std::string& bytes : {whole, whole.substr(0, whole.size() - 9), twoRecords(format),
                                             extension == "zst" ? std::string("x") : flipped}) {
                reading.put("in_20240315." + extension, bytes);
                VERIFY_HOLDS(reading.outcome(reading.run({.force = true})),
                             bytes == whole ? twoRows : "cannot be unpacked");
            }
        }
    }

    void eachRecordCanBeFixedOrDismissedInItsOwnFile() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys(), "in_{date}_*");
        reading.put("in_20240315_1", format.fileOf({format.textOf({"a", "x", ""}), format.textOf({"b", "y", ""}),
                                                    format.textOf({"c", "3", ""})}));
        reading.put("in_20240315_2", format.fileOf({}));
        reading.put("in_20240315_3.gz",
                    packed("gz", {{"in", format.fileOf({format.malformed, format.textOf({"e", "z", ""})})}}));
        const RunId run = reading.run().id.value_or(0);
        Workspace workspace(reading.root());
        SkipBrowser skips = workspace.skipsOf(run);
        const std::vector<SkipId> ids = skips.find({});
        QCOMPARE(ids.size(), 4U);
        QCOMPARE(skips.onLine(format.lineOf(1)).size(), format.isOneLine() ? 4U : 2U);

        const std::unique_ptr<RecordForm> form = skips.openForm(skips.line(ids[1]));
        const std::string raw = skips.line(ids[1]).record.raw;
        COMPARE_TEXT(form->fields(raw).at(1).value, "y");
        const std::string fixed = form->withField(form->withField(raw, 1, "2.5"), 0, "<b & \"c\">");
        QVERIFY_THROWS_EXCEPTION(UsageError, workspace.fixerOf(run).replace(ids[1], format.malformed, ""));
        workspace.fixerOf(run).replace(ids[1], fixed, "");
        workspace.fixerOf(run).replace(ids[2], format.textOf({"d", "4", ""}), "");
        workspace.fixerOf(run).dismiss(std::array{ids[3]}, "");
        const Run rerun = reading.run();
        QCOMPARE(reading.outcome(rerun),
                 concat("\"<b & \"\"c\"\">\",2.50,\nc,3.00,\nd,4.00,\n", format.lineOf(0), ":bad_value "));
        QCOMPARE(rerun.counts().filtered, 1);
        QVERIFY(!reading.run().id);
    }

    void controlLinesAndMinRecordsProveItComplete() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys(R"(min_records = 2
control = { header = '^H(?<date>\d+)$', trailer = '^T(?<count>\d+) (?<total>.+)$', sum = 'amount' })"));
        const auto framed = [&](std::string_view header, std::string_view trailer) {
            return reading.of(concat(header, '\n', twoRecords(format), '\n', trailer));
        };
        COMPARE_TEXT(framed("H20240315", "T2 3.5\n\n"), twoRows);
        VERIFY_HOLDS(framed("H20240314", "T2 3.5"), "for 2024-03-14, but the business date is 2024-03-15");
        VERIFY_HOLDS(framed("H20240315", "T3 3.5"), "a count of 3, but it has 2 records");
        VERIFY_HOLDS(framed("H20240315", "T2 3.51"), "a total of 3.51, but amount adds up to 3.50");
        VERIFY_HOLDS(framed("H20240315", "the end"), "has no trailer line");
        VERIFY_HOLDS(framed("", "T2 3.5"), "has no header line");
        VERIFY_HOLDS(reading.of(concat("H20240315\n", format.fileOf({format.textOf({"a", "1", ""})}), "\nT1 1")),
                     "`min_records`");
        COMPARE_TEXT(reading.read("out.csv"), twoRows);
    }

    void aRecordOverTheLimitAndABinaryFileFailByName() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys());
        VERIFY_HOLDS(reading.of(format.fileOf({format.textOf({std::string(longestRecord, 'x'), "1", ""})})),
                     "limit of 16 MiB");
        VERIFY_HOLDS(reading.of(packed("zip", {{"[Content_Types].xml", ""}})), "it is a workbook");
    }

    /// However it is damaged, and whatever then comes of it.
    void theResultDoesNotDependOnBlocksOrThreads() {
        const Format& format = currentFormat();
        const Reading reading(format.type, format.readerKeys());
        int completed = 0;
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("BATCHDESK_SEEDS"), 40); ++seed) {
            Dice dice(static_cast<uint64_t>(seed));
            std::vector<std::string> records;
            for (size_t count = 1 + dice.below(40); count > 0; --count) {
                std::string& text = records.emplace_back(
                    format.textOf({dice.several(3, {"a", "김", "{", "]", "r>"}), concat(count), ""}));
                if (dice.oneIn(6)) {
                    text.replace(
                        dice.below(text.size()), dice.below(4),
                        dice.oneOf({"", "\"", "{", "}", "[", ",", "\n", "<", ">", "<r>", "</r>", "\\", "\xFF"}));
                }
            }
            const std::string content = withLineEnds(format.fileOf(records), dice.oneIn(2) ? "\n" : "\r\n");
            const std::string expected = reading.of(content);
            completed += expected.find("failed") == std::string::npos ? 1 : 0;
            for (const size_t blockBytes : {1 + dice.below(8), 20 + dice.below(200)}) {
                QCOMPARE(concat(seed, ": ", reading.of(content, blockBytes)), concat(seed, ": ", expected));
            }
        }
        QVERIFY(completed > 20);
    }
};

QTEST_GUILESS_MAIN(ContractTest)
#include "contract_test.moc"
