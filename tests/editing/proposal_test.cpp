#include "engine/editing/path_proposal.h"
#include "engine/editing/reader_proposal.h"
#include "engine/editing/recipe.h"
#include "engine/options/dated_files.h"
#include "engine/toml/spelling.h"
#include "engine/toml/values.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

OptionValue propose(const Scratch& scratch, const std::string& file, const OptionValue& given = tableValue()) {
    const StopFlag never;
    return proposeReader(
        given, {.root = scratch.root(), .day = {.job = "daily", .date = march15}, .files = {file}, .stop = never},
        scratch.catalog, Date(std::chrono::year(2024) / 3 / 4));
}

/// "csv header=false: id, amount:integer"
std::string outlineOf(const OptionValue& reader) {
    std::string text = textOfEntry(reader, "type");
    for (const OptionValue& entry : innerValues(reader)) {
        text += isSingle(entry) && entry.key != "type" ? concat(' ', entry.key, '=', spellingOf(entry)) : "";
    }
    std::vector<std::string> columns;
    for (const OptionValue& column : innerValuesOfEntry(reader, "columns")) {
        std::vector<std::string> values;
        std::ranges::transform(innerValues(column), std::back_inserter(values), spellingOf);
        columns.push_back(joined(values, ":"));
    }
    return concat(text, ": ", joined(columns));
}

} // namespace

class ProposalTest : public QObject {
    Q_OBJECT

private slots:
    static void theNameGivesThePattern_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("expected");
        const auto add = [](const QStringList& files, const char* expected) {
            QTest::newRow(qPrintable(files.front())) << files << expected;
        };
        add({"input/orders_20240315.csv", "input/ORDERS_20240316.CSV", "input/orders_20240399.csv",
             "input/orders_20240317.csv.bak"},
            "input/orders_{date}.csv 2024-03-15 orders 2");
        add({"in/Daily Sales 2024-03-15.csv.gz"}, "in/Daily Sales {date:yyyy-MM-dd}.csv.gz 2024-03-15 daily-sales 1");
        add({"in/x_15.03.2024.txt"}, "in/x_{date:dd.MM.yyyy}.txt 2024-03-15 x 1");
        add({"in/x_03-04-2024.txt", "in/x_03-05-2024.txt"}, "in/x_{date:MM-dd-yyyy}.txt 2024-03-04 x 2");
        add({"in/y_03-04-2024.txt", "in/y_13-04-2024.txt"}, "in/y_{date:dd-MM-yyyy}.txt 2024-04-03 y 2");
        add({"in/bank240315.dat"}, "in/bank{date:yyMMdd}.dat 2024-03-15 bank 1");
        add({"in/pos_20240315_013005.csv", "in/pos_20240316_020000.csv"}, "in/pos_{date}_*.csv 2024-03-15 pos 2");
        add({"in/pos20240315013005.csv"}, "in/pos{date}*.csv 2024-03-15 pos 1");
        add({"in/2024/03/a_20240315.csv", "in/2024/04/a_20240401.csv", "in/2024/04/a_20240301.csv"},
            "in/{date:yyyy}/{date:MM}/a_{date}.csv 2024-03-15 a 2");
        add({"in/2024-03-15/orders.csv", "in/2024-03-16/orders.csv", "in/2024-03-17/other.csv"},
            "in/{date:yyyy-MM-dd}/orders.csv 2024-03-15 orders 2");
        add({"in/주문_2024년 3월 15일.csv"}, "in/주문_{date:yyyy년 M월 d}일.csv 2024-03-15 주문 1");
        add({"in/store12345678_20240315.csv"}, "in/store12345678_{date}.csv 2024-03-15 store12345678 1");
        add({"in/{a}_20240315.csv"}, "in/{{a}}_{date}.csv 2024-03-15 a 1");
        add({"in/sales_20240315_7042.csv", "in/sales_20240316_7043.csv"},
            "in/sales_{date}_7042.csv 2024-03-15 sales-7042 1");
        add({"in/orders.csv"}, "in/orders.csv - orders 0");
    }
    static void theNameGivesThePattern() {
        QFETCH(const QStringList, files);
        QFETCH(const QString, expected);
        const Scratch scratch;
        for (const QString& file : files) {
            scratch.put(file.toStdString(), "a\n");
        }
        const PathProposal proposal =
            proposePath(scratch.root(), scratch.root() / toPath(files.front().toStdString()), march16);
        const PathTemplate path({.text = proposal.pattern, .place = {}}, {}, PathTemplate::Wildcard::InFileName);
        QCOMPARE(concat(proposal.pattern, ' ', proposal.date ? isoDate(*proposal.date) : "-", ' ', proposal.jobName,
                        ' ', datesWithFiles(path, scratch.root(), {}).size()),
                 expected.toStdString());
    }

    static void theContentGivesTheReader_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& content, const char* expected) {
            QTest::newRow(name) << content << expected;
        };
        add("no header, bad lines", fiveOrders, "csv header=false: column_1, column_2, column_3:integer");
        add("codes",
            "zip,n,card,Order "
            "ID,tel2\n01234,7,1234567890123456,5,+821012345678\n99999,8,1234567890123457,6,+821012345679\n",
            "csv: zip, n:integer, card, Order ID, tel2");
        add("one leading zero", "a\n10\n11\n012\n13\n", "csv: a");
        add("places", "a,b,c,d\n1,12.00,0.125,1.5e-3\n2.5,3.00,1,2\n",
            "csv: a:decimal, b:decimal, c:decimal:3, d:float");
        add("european", "Tag;Betrag\n15.03.2024;1.234,50\n16.03.2024;7\n", "csv: Tag:date:d.M.yyyy, Betrag:decimal");
        add("the file's own date", "day,n\n03/04/2024,1\n03/04/2024,2\n", "csv: day:date:M/d/yyyy, n:integer");
        add("dates", "a,b,c\n20240315,2024-03-15 10:00:00,12345678\n20240316,2024-03-15 00:00:00,23456789\n",
            "csv: a:date, b:datetime, c:integer");
        add("round money", "Amount,n,m\n10,1,$5\n20,2,$6\n", "csv: Amount:decimal, n:integer, m:decimal");
        add("subtotals", "k,n\nA,1\nA Total,1\nB,2\nB Total,2\nGrand Total,3\n",
            "csv match=^(?!.* (Total|Ergebnis|요약|합계|소계|集計)\"?[,;\\t|]): k, n:integer");
        add("firms named Total", "k,n\nA Total,1\nB Total,2\n", "csv: k, n:integer");
        add("kinds of line", "1  20240315\n6  00000010\n6  00000020\n9  00000030\n",
            "fixed skip_top=1 skip_bottom=1: column_1:3:integer, column_2:8");
        add("headings", "NAME  N\n----- -\nKim   1\nLee   2\n", "fixed skip_top=2: column_1:4, column_2:3:integer");
        add("empty cells", "a,b,c\nx,1,\ny,,\n", "csv: a, b:integer:false, c");
        add("titles and tabs", "Report\n\na\tb\r\nx\t₩12,000\r\ny\t₩1,500,000\r\n", "csv: a, b:integer");
        add("excel", "\xEF\xBB\xBFsep=;\r\na;b;;\r\nx;1;;\r\n", "csv: a, b:integer");
        add("one name twice", "a,n,a\nx,1,y\n", "csv header=false skip_top=1: a, n:integer, a_2");
        add("decimal commas, no header", "x;1,5\ny;2,25\n", "csv header=false delimiter=;: column_1, column_2:decimal");
        add("text alone, no header", "Kim,Seoul\nLee,Seoul\nPark,Seoul\n", "csv header=false: column_1, column_2");
        add("not UTF-8", "\xC0\xCC\xB8\xA7,n\nx,1\n", "csv: ");
        add("json", R"({"meta": {"tags": ["a"]}, "data": {"orders": [{"id": 7, "sum": 1.5}, {"id": 8, "sum": 2}]}})",
            "json records=data.orders: id, sum:decimal");
        add("json lines", "{\"a\": 1, \"l\": \"x\"}\n{\"a\": 2, \"l\": \"y\"}\n", "json: a:integer, l");
        add("xml", "<?xml version='1.0'?><r><head>x</head><list><o n='1'><a>2</a></o><o n='2'><a>3</a></o></list></r>",
            "xml record=o: n:integer, a:integer");
        add("fixed", "H20240315\n0001Kim         12000\n0002Lee          8000\n0003Choi        30000\nT3\n",
            "fixed skip_top=1 skip_bottom=1: column_1:4, column_2:9, column_3:8:integer");
        add("a trailer far down",
            "HDR 20240315 \n" + QByteArray("D000017 10.00\n").repeated(30'000) + "T030000 99.00\n",
            "fixed skip_top=1 skip_bottom=1: column_1:8, column_2:5:decimal");
        add("header and trailer records", "H,20240315\nD,x,1\nD,y,2\nT,2,3\n",
            "csv skip_top=1 header=false skip_bottom=1: column_1, column_2, column_3:integer");
        add("workbook", QByteArray("PK\3\4xl/\0\0", 9), "csv: ");
    }
    static void theContentGivesTheReader() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, expected);
        const Scratch scratch;
        scratch.put("sample.txt", content.toStdString());
        QCOMPARE(outlineOf(propose(scratch, "sample.txt")), expected.toStdString());
    }

    static void whatIsGivenStands() {
        const Scratch scratch;
        scratch.put("a.csv", "\xC0\xCC\xB8\xA7,2024\nx,1\n");
        COMPARE_TEXT(outlineOf(propose(scratch, "a.csv",
                                       tableValue({{"encoding", textValue("cp949")}, {"header", booleanValue(true)}}))),
                     "csv encoding=cp949 header=true: 이름, 2024:integer");
    }

    static void everyRecipeRunsWhateverTheColumnsAreCalled() {
        const std::array<std::string, 2> expected = {"date=2024-03-15\nrecords=2\ntotal=3.50\n",
                                                     "total,records,total_2\nx,2,3.50\n"};
        for (const Recipe::Goal goal :
             {Recipe::Goal::Summary, Recipe::Goal::Totals, Recipe::Goal::CleanFile, Recipe::Goal::Table}) {
            const Scratch scratch;
            scratch.put(dailyInput, "total,\"the \"\"net\"\" sum\",case\nx,1.50,a\nx,2,b\n");
            TomlText job(
                newJobText(propose(scratch, dailyInput, tableValue({{"path", textValue("input/orders_{date}.csv")}}))));
            applyRecipe(job, {.goal = goal, .amount = "the \"net\" sum", .key = "total"}, "daily");
            scratch.put("jobs/daily.toml", job.text());
            QCOMPARE(scratch.run().counts().written, 2);
            if (goal <= Recipe::Goal::Totals) {
                QCOMPARE(scratch.read("output/daily/" + scratch.list("output/daily")),
                         expected[static_cast<size_t>(goal)]);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProposalTest)
#include "proposal_test.moc"
