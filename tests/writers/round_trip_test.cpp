// Random tables, written in each format and read back.

#include "engine/data/csv_quoting.h"
#include "engine/data/format_value.h"
#include "engine/system/escaping.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/packing.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_cells.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <clocale>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

/// One column of each type, with its values in their plain spellings. Empty is null.
using Table = std::vector<std::array<std::string, typeNames.size()>>;

template <class T>
std::string spell(T value, Type type) {
    Column column(type);
    column.append(value);
    return valueText(column, 0);
}

Table randomTable(Dice& dice, std::initializer_list<std::string_view> pieces) {
    Table table(1 + dice.below(60));
    for (auto& row : table) {
        const int64_t number = static_cast<int64_t>(dice.bits()) >> dice.below(64);
        row = {concat('a', dice.several(4, pieces), 'z'),
               std::to_string(number),
               spell(number % powersOfTen[decimalDigits], {.kind = TypeKind::Decimal, .scale = 3}),
               spell(static_cast<double>(number % 100'000) / 8, {.kind = TypeKind::Float}),
               spell(number % 40'000, {.kind = TypeKind::Date}),
               spell(number % 2'000'000'000 * microsecondsPerSecond, {.kind = TypeKind::DateTime}),
               dice.oneOf({"true", "false"})};
        row.at(dice.below(row.size())).clear();
    }
    return table;
}

std::string csvOf(const Table& table) {
    std::string text = joined(typeNames, ",") + '\n';
    for (auto row : table) {
        row[0] = CsvQuoting(',').field(row[0]);
        text += joined(row, ",") + '\n';
    }
    return text;
}

std::string step(std::string_view name, std::string_view reader, std::string_view writer,
                 std::string_view columnKeys = "") {
    std::string columns;
    for (const std::string_view type : typeNames) {
        columns += concat("{ name = '", type, "', type = '", type, "', required = false",
                          type == "decimal" ? ", scale = 3" : "", columnKeys, " },");
    }
    return concat("[[step]]\nname = '", name, "'\nskip_limit = 0\nread = { ", reader, ", columns = [", columns,
                  "] }\nwrite = [{ ", writer, " }]\n");
}

constexpr std::string_view fromSource = "type = 'csv', path = 'source.csv'";
constexpr std::string_view toResult = "type = 'csv', path = 'result.csv'";

/// What a cell of a sheet stands for, in the plain spelling of its column's type.
std::string valueOf(const std::string& cell, size_t column) {
    if (cell.starts_with('b')) {
        return cell == "b1" ? "true" : "false";
    }
    if (!cell.starts_with('n')) {
        return cell.substr(std::min<size_t>(cell.size(), 1));
    }
    const double number = QString::fromStdString(cell.substr(1)).toDouble();
    constexpr int daysTo1970 = 25'569;
    switch (const auto kind = static_cast<TypeKind>(column)) {
    case TypeKind::Float: return spell(number, {.kind = kind});
    case TypeKind::Date: return spell(static_cast<int64_t>(number) - daysTo1970, {.kind = kind});
    case TypeKind::DateTime:
        return spell(int64_t{std::llround((number - daysTo1970) * 86'400)} * microsecondsPerSecond, {.kind = kind});
    default: return QString::number(number, 'f', kind == TypeKind::Decimal ? 3 : 0).toStdString();
    }
}

std::string writeOnce(std::string_view writer, std::string_view source, std::string_view file = "out") {
    const Scratch scratch;
    scratch.put("jobs/daily.toml", concat("[[step]]\nname = 's'\nskip_limit = 9\nread = { ", fromSource,
                                          ", columns = [{ name = 't' }, { name = 'n', type = 'integer' }] }\n"
                                          "write = [{ type = 'csv', path = 'other' }, { path = 'out', ",
                                          writer, " }]"));
    scratch.put("source.csv", concat("t,n\n", source));
    const Run run = scratch.run();
    return run.status == RunStatus::Failed ? run.message : scratch.read(file);
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void textFormats_data() {
        QTest::addColumn<QString>("writer");
        QTest::addColumn<QString>("reader");
        const QString widths = "type = 'fixed', widths = [30, 30, 30, 30, 30, 30, 30]";
        QTest::newRow("csv") << "type = 'csv', delimiter = '|', line_end = 'crlf'" << "type = 'csv'";
        QTest::newRow("csv in UTF-16") << "type = 'csv', delimiter = '\t', encoding = 'utf-16'" << "type = 'csv'";
        QTest::newRow("csv in code page 949")
            << "type = 'csv', encoding = 'cp949', line_end = 'CR'" << "type = 'csv', encoding = 'cp949'";
        QTest::newRow("fixed") << widths << "type = 'fixed'";
        QTest::newRow("fixed in code page 949")
            << widths + ", encoding = 'cp949'" << "type = 'fixed', encoding = 'cp949'";
        QTest::newRow("fixed in characters")
            << widths + ", widths_in = 'characters'" << "type = 'fixed', widths_in = 'characters'";
        QTest::newRow("json") << "type = 'json'" << "type = 'json'";
        QTest::newRow("jsonl") << "type = 'jsonl'" << "type = 'json'";
    }

    void textFormats() {
        QFETCH(const QString, writer);
        QFETCH(const QString, reader);
        const bool isFixed = reader.contains("fixed");
        const Scratch scratch;
        scratch.put("jobs/daily.toml", step("there", fromSource, writer.toStdString() + ", path = 'between'") +
                                           step("back", reader.toStdString() + ", path = 'between'", toResult,
                                                isFixed ? ", width = 30" : ""));
        for (uint64_t seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            const std::string source = csvOf(
                randomTable(dice, {"똠", " ", ",", "|", "\"", "\\", "\t", "\x01", "}", "=", isFixed ? "" : "\r\n"}));
            scratch.put("source.csv", source);
            const Run run = scratch.run({.force = true, .tuning = {.blockBytes = 50 + dice.below(2000)}});
            QVERIFY2(run.status == RunStatus::Success, run.message.c_str());
            QCOMPARE(scratch.read("result.csv"), source);
        }
    }

    /// Nothing here writes XML but this test.
    void xml() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", step("s", "type = 'xml', record = 'r', path = 'in.xml'", toResult));
        for (uint64_t seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            const Table table = randomTable(dice, {"😀", " ", "&", "<r>", "\"", "'", "]]>", "<!--"});
            QByteArray document;
            QXmlStreamWriter xml(&document);
            xml.setAutoFormatting(dice.oneIn(2));
            xml.writeStartDocument();
            xml.writeStartElement("all");
            for (const auto& row : table) {
                xml.writeStartElement("r");
                for (size_t column = 0, attributes = dice.below(row.size()); column < row.size(); ++column) {
                    const QString name = QString::fromUtf8(typeNames.at(column));
                    const QString value = QString::fromStdString(row.at(column));
                    column < attributes ? xml.writeAttribute(name, value) : xml.writeTextElement(name, value);
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            scratch.put("in.xml", document.toStdString());
            scratch.run({.force = true, .tuning = {.blockBytes = 50 + dice.below(2000)}});
            QCOMPARE(scratch.read("result.csv"), csvOf(table));
        }
    }

    void xlsx() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", step("s", fromSource, "type = 'xlsx', path = 'out.xlsx'"));
        for (uint64_t seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            const Table table = randomTable(dice, {"😀", " ", "&", "<", "\r\n", "\x01", "_x0041_", "\uFFFF", "007"});
            scratch.put("source.csv", csvOf(table));
            scratch.run({.force = true, .tuning = {.blockBytes = 50 + dice.below(2000)}});
            std::vector<std::map<char, std::string>> rows = cellsOf(scratch.read("out.xlsx"));
            Table found(rows.size() - 1);
            for (size_t row = 0; row < found.size(); ++row) {
                for (size_t column = 0; column < typeNames.size(); ++column) {
                    found[row].at(column) = valueOf(rows[row + 1][static_cast<char>('A' + column)], column);
                }
            }
            QCOMPARE(csvOf(found), csvOf(table));
        }
    }

    void aWorkbookKeepsTextAndLongNumbersAsText() {
        const auto rows =
            cellsOf(writeOnce("type = 'xlsx'", "=1+1,999999999999999\n007,1000000000000001\n<r>x</r>,1\n" +
                                                   std::string(32'768, 'x') + ",2\n"));
        QCOMPARE(rows.size(), 4U);
        COMPARE_TEXT(concat(rows[1].at('A'), rows[1].at('B'), rows[2].at('A'), rows[2].at('B'), rows[3].at('A')),
                     "s=1+1n999999999999999s007s1000000000000001s<r>x</r>");
        VERIFY_HOLDS(writeOnce("type = 'xlsx', select = ['n']", QByteArray(",1\n").repeated(1'048'576).toStdString()),
                     "1,048,575 rows");
    }

    void aValueThatDoesNotFitReachesNoOutput() {
        const std::string source = "ab,1\nabcd,2\nab,300\n\"a\nb\",4\né,5\n김,6\n";
        const std::string fixed = "type = 'fixed', widths = [3, 2], encoding = 'windows-1252', line_end = 'CRLF'";
        COMPARE_TEXT(writeOnce(fixed, source), "ab  1\r\n\xE9   5\r\n");
        COMPARE_TEXT(writeOnce(fixed, source, "other"), "t,n\nab,1\né,5\n");
        VERIFY_HOLDS(writeOnce("type = 'fixed', widths = [1], select = ['sum(n) as n']", source),
                     "n \"318\" takes 3 bytes");
    }

    void aFileForASpreadsheetHasNoFormulas() {
        COMPARE_TEXT(writeOnce("type = 'csv', for_spreadsheet = true", "=1+1,-1\n\" @x\",2\na;=b,3\n"),
                     "\uFEFFt,n\n'=1+1,-1\n' @x,2\n\"a;=b\",3\n");
    }

    void anEmptyListIsStillJson() { COMPARE_TEXT(writeOnce("type = 'json', where = 'n > 1'", "a,1\n"), "[\n]\n"); }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
