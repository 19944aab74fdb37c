#include "engine/job/job_file.h"
#include "engine/job/reference.h"
#include "engine/options/path_template.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QFile>
#include <QRegularExpression>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

std::string problemWith(const std::string& toml) {
    try {
        parseJob("daily", toml, "daily.toml", builtInCatalog());
        return "(none)";
    } catch (const UsageError& error) {
        return error.what();
    }
}

} // namespace

class JobFileTest : public QObject {
    Q_OBJECT

private slots:
    void mistakesAreNamedWithTheirPlace_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(wrong) << QString(right) << QString(wrong) << QString(message);
        };
        row("header =", "haeder =", "daily.toml:7:1: `haeder` is not a key of a csv reader. Did you mean `header`?");
        row("header = false", "header = 'no'", "daily.toml:7:1: `header` must be true or false, not text.");
        row("header = false", "delimiter = ',,'", "daily.toml:7:1: `delimiter` must be one sign");
        row("header = false", "encoding = 'klingon'", "daily.toml:7:1: `encoding` is not known");
        row("header = false", "missing = 'ignore'", "`missing` cannot be \"ignore\". Choose from: error, skip.");
        row("\"csv\"", "\"CSV\"", "daily.toml:5:1: There is no reader of type \"CSV\". Did you mean `csv`?");
        row("type = \"csv\"", "# no type", "daily.toml:4:7: A reader needs a `type`");
        row("\"integer\"", "\"int\"", "daily.toml:8:71: `type` cannot be \"int\". Did you mean `integer`?");
        row("\"integer\"", "\"integer\", scale = 2", "`scale` applies only with");
        row("\"customer\"", "\"ID\"", "`name` is used twice");
        row("[[step.write]]", "[step.write]",
            "daily.toml:9:7: `write` must be a list of tables, written with double brackets");
        row("name = \"summarise\"", "# no name", "`name` is missing from a step");
        row("name = \"summarise\"", "name = 's'\nchunk = 0", "daily.toml:4:1: `chunk` must be at least 1.");
        row("name = \"summarise\"", "name = 's'\nskip_limit = '101%'", "daily.toml:4:1: `skip_limit` must be");
        row("name = \"summarise\"", "name = 's'\nskip_limit = '10'", "daily.toml:4:1: `skip_limit` must be");
        row("\"summarise\"", "“summarise”", "Use straight quotes");
        row("input/orders", "input\\orders", "forward slashes");
        row("input/orders", "input\\new", "forward slashes");
        row("orders_{date}", "orders_{date:yyyymmdd}",
            "daily.toml:6:1: The date pattern \"yyyymmdd\" cannot hold `mm`, which means minutes");
        row("summary_{date}", "summary_*", "cannot hold `*`");
        row("input/orders", "in*/orders", "not in that of a folder");
        row("orders_{date}", "orders_{day}", "{day} is not a placeholder");
        row("orders_{date}", "orders_{date", "has no partner");
        row("output/summary_{date}.txt", "./input/orders_{date}.csv",
            "daily.toml:11:1: `path` is already the input of step");
        row("sum(amount)", "sum(amuont)",
            "daily.toml:12:33: There is no column `amuont`. Did you mean `amount`?\n    sum(amuont) as total\n        "
            "^");
        row("sum(amount)", "sum(customer)", "needs a number, but `customer` is text");
        row("sum(amount)", "sum(*)", "takes one column");
        row("sum(amount)", "total(amount)", "no function `total`");
        row("sum(amount)", "sum(amount", "Expected `)`");
        row("sum(amount)", "customer", "Add it to `group_by`");
        row("as total", "as orders", "Two values are named `orders`");
    }
    void mistakesAreNamedWithTheirPlace() {
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        QFETCH(const QString, message);
        VERIFY_HOLDS(problemWith(QString::fromStdString(dailyJob).replace(right, wrong).toStdString()),
                     message.toStdString());
    }

    void wholeFilesAreChecked() {
        VERIFY_HOLDS(problemWith(""), "daily.toml:1:1: `step` is missing");
        VERIFY_HOLDS(problemWith(dailyJob + "[[step.write]]\ntype = 'csv'\npath = 'Output/SUMMARY_{date}.txt'"),
                     "already an output of step");
        VERIFY_HOLDS(problemWith(dailyJob + dailyJob), "already the name of an earlier step");
        VERIFY_HOLDS(problemWith("description = 'M\xFCller'"), "not UTF-8");
        COMPARE_TEXT(problemWith("\xEF\xBB\xBF" + QString::fromStdString(dailyJob).replace("\n", "\r\n").toStdString()),
                     "(none)");
    }

    void placeholdersExpand() {
        const JobDate day{.job = "daily", .date = std::chrono::year(2024) / 3 / 1};
        const PathTemplate path({.text = "in/{job}/{date:yyyy}/{date-1}_{date+1:M-d-yy}_{{x}}.csv", .place = {}}, {});
        COMPARE_TEXT(path.expand({.day = day}), "in/daily/2024/20240229_3-2-24_{x}.csv");
        COMPARE_TEXT(path.fixedFolder(day), "in/daily/");
        QVERIFY(path.namesTheDay());
        QVERIFY(!PathTemplate({.text = "{date:yyyyMM}.csv", .place = {}}, {}).namesTheDay());
    }

    void theReferenceIsNotStale() {
        QFile file(BATCHDESK_SOURCE "/docs/job-reference.md");
        QVERIFY(file.open(QFile::ReadOnly | QFile::Text));
        QVERIFY2(file.readAll().toStdString() == jobReference(builtInCatalog()) + Settings::reference(),
                 "Run ./dev reference");
    }

    void theJobsInTheDocsAreValid() {
        int count = 0;
        for (const char* page : {"/README.md", "/docs/jobs.md", "/docs/databases.md", "/docs/http.md"}) {
            QFile file(QString(BATCHDESK_SOURCE) + page);
            QVERIFY(file.open(QFile::ReadOnly | QFile::Text));
            for (const QRegularExpressionMatch& match :
                 QRegularExpression("```toml\n([^`]*)```").globalMatch(file.readAll())) {
                COMPARE_TEXT(problemWith(match.captured(1).toStdString()), "(none)");
                ++count;
            }
        }
        QVERIFY(count >= 2);
    }
};

QTEST_GUILESS_MAIN(JobFileTest)
#include "job_file_test.moc"
