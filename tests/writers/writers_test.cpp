#include "engine/database/sqlite.h"
#include "engine/expression/exact_sum.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

#include <oneapi/tbb/global_control.h>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

/// `columns` is such as "store:text n:integer"; all may be empty.
std::string write(const std::string& columns, const std::string& records, const std::string& writer,
                  Tuning tuning = {}) {
    std::string list;
    for (const QString& column : QString::fromStdString(columns).split(' ')) {
        list += QString("{ name = '%1', type = '%2', required = false },")
                    .arg(column.section(':', 0, 0), column.section(':', 1))
                    .toStdString();
    }
    const Scratch scratch;
    scratch.put("in.csv", records);
    scratch.put(
        "jobs/daily.toml",
        concat(
            "[[step]]\nname = 's'\nskip_limit = 0\nread = { type = 'csv', path = 'in.csv', header = false, columns = [",
            list, "] }\n[[step.write]]\npath = 'out'\n", writer));
    const Run run = scratch.run({.tuning = tuning});
    return run.status == RunStatus::Success ? scratch.read("out") : run.message;
}

double sumOf(std::initializer_list<double> values) {
    ExactSum sum;
    for (const double value : values) {
        sum.add(value);
    }
    return sum.total();
}

} // namespace

class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void csvQuotesOnlyWhereNeeded() {
        COMPARE_TEXT(write("a:text n:decimal",
                           "\"x,y\",1\n\"x;y\",\n\"q\"\"\",2\n\"two\nlines\",3\n\" pad\",4\n=1+1,-5\n",
                           "type = 'csv'\ndelimiter = ';'"),
                     "a;n\nx,y;1.00\n\"x;y\";\n\"q\"\"\";2.00\n\"two\nlines\";3.00\n\" pad\";4.00\n=1+1;-5.00\n");
    }

    void aRowOfNullsIsNoBlankLine() {
        COMPARE_TEXT(write("a:text b:text c:text", "x,,\n", "type = 'csv'\nselect = ['b']"), "b\n\"\"\n");
        COMPARE_TEXT(write("a:text b:text c:text", "x,,\n", "type = 'csv'\nselect = ['b', 'c']"), "b,c\n\"\",\n");
    }

    void selectRenamesAndReorders() {
        COMPARE_TEXT(
            write("a:text n:integer", "x,1\ny,2\n", "type = 'csv'\nselect = [':date', 'N AS \"the, number\"', '*']"),
            "date,\"the, number\",a,n\n2024-03-15,1,x,1\n2024-03-15,2,y,2\n");
    }

    void keyValueTextCannotStartALine() {
        COMPARE_TEXT(write("a:text n:integer", "\"x\ntotal=9\\\",\n", "type = 'keyvalue'"), "a=x\\ntotal=9\\\\\nn=\n");
    }

    void aggregatesOfNothing() {
        COMPARE_TEXT(
            write("n:decimal", "\n",
                  "type = 'keyvalue'\nselect = ['count(*)', 'sum(n)', 'min(n)', 'avg(n)', 'count(distinct n)']"),
            "count(*)=0\nsum(n)=0.00\nmin(n)=\navg(n)=\ncount(distinct n)=0\n");
        COMPARE_TEXT(write("n:decimal", "\n", "type = 'csv'\ngroup_by = ['n']"), "n\n");
    }

    void sumsNeverWrap() {
        COMPARE_TEXT(write("n:integer", "9223372036854775807\n9223372036854775807\n9223372036854775807\n",
                           "type = 'keyvalue'\nselect = ['sum(n) as s', 'avg(n) as a']"),
                     "s=27670116110564327421\na=9223372036854775807.0000\n");
        VERIFY_HOLDS(write("n:float", "1e308\n1e308\n", "type = 'keyvalue'\nselect = ['sum(n)']"), "too large");
    }

    void averagesRoundHalfAwayFromZero() {
        std::string records = "up,1\ndown,-1\nthird,1\nthird,0\nthird,0\nthird,\n";
        for (int i = 0; i < 31; ++i) {
            records += "up,0\ndown,0\n";
        }
        COMPARE_TEXT(write("k:text n:integer", records,
                           "type = 'csv'\nheader = false\ngroup_by = ['k']\nselect = ['k', 'avg(n)']"),
                     "down,-0.0313\nthird,0.3333\nup,0.0313\n");
    }

    void floatSumsAreExact() {
        QVERIFY(sumOf({1e100, 1, -1e100}) == 1);
        QVERIFY(sumOf({0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1}) == 1);
        QVERIFY(sumOf({0x1p53, 1}) == 0x1p53);
        QVERIFY(sumOf({0x1p53, 1, 0x1p-60}) == 0x1p53 + 2);
    }

    void floatSumsDoNotDependOnThreads() {
        Dice dice(1);
        std::string records;
        for (int i = 0; i < 5000; ++i) {
            records += std::to_string(static_cast<int32_t>(dice.bits())) + dice.oneOf({"e-9\n", ".1\n", "e9\n"});
        }
        const std::string writer = "type = 'csv'\nselect = ['sum(n)', 'avg(n)']";
        const std::string serial = write("n:float", records, writer, {.threads = 1});
        VERIFY_HOLDS(serial, "sum(n),avg(n)\n");
        QCOMPARE(write("n:float", records, writer, {.threads = 8, .blockBytes = 97}), serial);
    }

    void groupsComeInTheOrderOfTheirType() {
        const auto keys = [](const char* type, const char* records) {
            return write(concat("k:", type, " r:text"), records, "type = 'csv'\nheader = false\ngroup_by = ['k']");
        };
        COMPARE_TEXT(keys("float", "2,r\n-0.5,r\n,r\n-3,r\n0,r\n-0,r\n10,r\n"), "\"\"\n-3\n-0.5\n0\n2\n10\n");
        COMPARE_TEXT(keys("date", "2024-01-01,r\n1960-01-01,r\n"), "1960-01-01\n2024-01-01\n");
        COMPARE_TEXT(keys("text", "sixteen letters b,r\né,r\nsixteen letters a,r\nZ,r\n"),
                     "Z\nsixteen letters a\nsixteen letters b\né\n");
    }

    void groupsAgreeWithSqlite() {
        for (uint64_t seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            sqlite::Database database(":memory:");
            database.execute("CREATE TABLE t (a TEXT, b INTEGER, c TEXT, n INTEGER)");
            std::string records;
            for (size_t count = 1 + dice.below(1500); count > 0; --count) {
                const std::string a = dice.several(3, {"a", "B", "김", "four", "a longer piece"});
                const std::string b = dice.oneOf({"", "-1", "0", "2", "10"});
                const std::string c = dice.several(9, {"x", "y", "xxxxx"});
                const std::string n = dice.oneIn(6) ? "" : concat(static_cast<int>(dice.below(100)) - 50);
                records += concat("r,", a, ',', b, ',', c, ',', n, '\n');
                database.execute("INSERT INTO t VALUES (nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, ''))", a,
                                 b, c, n);
            }
            const std::string keys = dice.oneOf({"a", "b", "a', 'b", "b', 'c', 'a"});
            const std::string select = keys + "', 'count(*)', 'count(n)', 'count(distinct c)', 'count(distinct n)', "
                                              "'min(c)', 'max(c)', 'min(n)', 'max(n)";
            const auto sql = [](const std::string& list) {
                return QString::fromStdString(list).remove('\'').toStdString();
            };
            std::string expected;
            database.forEachRow(concat("SELECT ", sql(select), ", ifnull(sum(n), 0) FROM t GROUP BY ", sql(keys),
                                       " ORDER BY ", sql(keys)),
                                [&, columns = std::ranges::count(select, ',') + 2](const sqlite::Row& row) {
                                    for (int i = 0; i < columns; ++i) {
                                        expected += row.text(i) + (i + 1 < columns ? ',' : '\n');
                                    }
                                });
            const Tuning tuning{.threads = 1 + dice.below(8), .blockBytes = 50 + dice.below(2000)};
            QCOMPARE(write("r:text a:text b:integer c:text n:integer", records,
                           concat("type = 'csv'\nheader = false\ngroup_by = ['", keys, "']\nselect = ['", select,
                                  "', 'sum(n)']"),
                           tuning),
                     expected);
        }
    }

private:
    tbb::global_control moreThreadsThanCores_{tbb::global_control::max_allowed_parallelism, 8};
};

QTEST_GUILESS_MAIN(WritersTest)
#include "writers_test.moc"
