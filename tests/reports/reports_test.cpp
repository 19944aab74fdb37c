#include "engine/reports/contents.h"
#include "engine/reports/period.h"
#include "engine/reports/report_export.h"
#include "engine/reports/skip_export.h"
#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/packing.h"
#include "tests/support/sheet_cells.h"
#include "tests/support/troubled_disk.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

using namespace batchdesk;
using namespace batchdesk::test;
using std::chrono::days;

namespace {

constexpr const char* attack = "=cmd()<script>alert(1)</script> 김민수";

/// The text of each cell of a table, by row. None unless the page is well formed.
std::vector<QStringList> rowsInHtml(const std::string& html, const QString& table) {
    QXmlStreamReader xml(QByteArray::fromStdString(html));
    std::vector<QStringList> rows;
    for (bool isInIt = false; !xml.atEnd(); xml.readNext()) {
        isInIt = xml.name() == u"table" ? xml.isStartElement() && xml.attributes().value("id") == table : isInIt;
        if (xml.name() == u"script" || xml.attributes().hasAttribute("src") || xml.attributes().hasAttribute("href")) {
            return {};
        }
        if (isInIt && xml.isStartElement() && xml.name() == u"tr") {
            rows.emplace_back();
        } else if (isInIt && xml.isStartElement() && xml.name() == u"td") {
            rows.back() << xml.readElementText();
        }
    }
    return xml.hasError() ? std::vector<QStringList>() : rows;
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    /// The 15th has skips of which one is fixed, the 16th is missing, the 17th was forced, the 18th failed, and the
    /// 19th has not run.
    void initTestCase() {
        scratch_.environment.user = "mina";
        scratch_.put("jobs/daily.toml",
                     dailyJob + "[[step]]\nname = 'bank'\nread = { type = 'csv', path = 'input/bank_{date}.csv', "
                                "header = false, columns = [{ name = 'n', type = 'decimal' }], "
                                "control = { trailer = '^T(?<count>\\d+) (?<total>.+)$', sum = 'n' } }\n");
        for (const char* date : {"20240315", "20240317"}) {
            scratch_.put(concat("input/bank_", date, ".csv"), "1.50\n2\nT2 3.50\n");
        }
        scratch_.put(dailyInput, concat(fiveOrders, attack, "\no5,Oh,1\n"));
        scratch_.put("input/orders_20240317.csv", "a,b,1\n");
        scratch_.put("input/orders_20240318.csv", "bad\n");
        for (int day = 0; day < 4; ++day) {
            runs_.push_back(scratch_.run({}, march15 + days(day)));
        }
        runs_[2] = scratch_.run({.force = true, .note = attack}, march15 + days(2));
        scratch_.run({.dryRun = true}, march15 + days(4));
        Workspace workspace(scratch_.root(), builtInCatalog(), scratch_.environment);
        const RunId first = runs_[0].id.value_or(0);
        workspace.fixerOf(first).replace(workspace.skipsOf(first).find({}).front(), "o9,Kim,5", "typo");
    }

    void jsonHasTheFiguresOfHistory() {
        const QJsonObject report = QJsonDocument::fromJson(QByteArray::fromStdString(exported("r.json"))).object();
        const QJsonArray rows = report["days"].toArray();
        QCOMPARE(rows.size(), 5);
        for (size_t day = 0; day < runs_.size(); ++day) {
            const QJsonObject row = rows[static_cast<qsizetype>(day)].toObject();
            const Run& run = runs_[day];
            COMPARE_TEXT(row["state"].toString().toStdString(), nameOf(run.state));
            QCOMPARE(row["run_id"].toInteger(), run.id.value_or(0));
            QCOMPARE(row["read"].toInteger(), run.counts().read);
            QCOMPARE(row["written"].toInteger(), run.counts().written);
            QCOMPARE(row["skipped"].toInteger(), run.counts().skipped);
            QVERIFY(std::abs(row["seconds"].toDouble() - run.duration.count()) < 0.001);
        }
        QCOMPARE(rows[4]["state"].toString(), "pending");
        QVERIFY(rows[4]["read"].isNull());
        QCOMPARE(rows[0]["control_totals"].toString(), "The control totals agree: 2 records, n adds up to 3.50.");
        QCOMPARE(rows[0]["forced_or_fixed"].toString(), "mina fixed line 3: typo");
        QCOMPARE(rows[2]["forced_or_fixed"].toString(), QString("mina forced run 5: ") + attack);
        QCOMPARE(report["steps"][1]["read"].toInteger(), 2);
        QStringList summary;
        for (const char* key : {"done", "missing", "failed", "not_run", "read", "skipped", "open_skips"}) {
            summary << QString::number(report["summary"][key].toInteger());
        }
        QCOMPARE(summary.join(' '), "2 1 1 1 13 4 3");
    }

    void csvIsReadBackByAJob() {
        QVERIFY(exported("r.csv").starts_with("\xEF\xBB\xBFjob,date,state,"));
        const Scratch other;
        other.put("r.csv", scratch_.read("r.csv"));
        other.put("jobs/daily.toml", "[[step]]\nname = 's'\nread = { type = 'csv', path = 'r.csv' }\n"
                                     "write = [{ type = 'csv', path = 'o.csv', header = false, select = ['date', "
                                     "'state', 'read', 'open_skips'] }]\n");
        other.run();
        COMPARE_TEXT(other.read("o.csv"), "2024-03-15,done_with_skips,9,2\n2024-03-16,missing,0,0\n2024-03-17,done,3,"
                                          "0\n2024-03-18,failed,1,1\n2024-03-19,pending,,\n");
        Workspace workspace(scratch_.root());
        exportReport(makeReport(workspace, period(), {}), {.file = scratch_.root() / "de.csv", .decimalMark = ','});
        VERIFY_HOLDS(scratch_.read("de.csv"), "daily;2024-03-15;done_with_skips;1;9;6;0;3;2;0,");
    }

    void xlsxHasTypedCellsUnderAFrozenHeader() {
        const std::string workbook = exported("r.xlsx");
        std::vector<std::map<char, std::string>> rows = cellsOf(workbook, 2);
        QCOMPARE(rows.size(), 6U);
        COMPARE_TEXT(concat(rows[1]['B'], ' ', rows[1]['C'], ' ', rows[1]['E'], ' ', rows[1]['I']),
                     "n45366 sDone with skips n9 n2");
        COMPARE_TEXT(cellsOf(workbook, 1)[1]['K'], "n13");
        const std::map<std::string, std::string> parts = unzipped(workbook);
        VERIFY_HOLDS(parts.at("xl/worksheets/sheet2.xml"), "state=\"frozen\"");
        VERIFY_HOLDS(parts.at("xl/worksheets/sheet2.xml"), "<autoFilter ref=\"A1:O6\"");
        QVERIFY(parts.contains("xl/charts/chart4.xml"));
    }

    void htmlStandsAloneAndHasNoTagsOfTheUsers() {
        const std::vector<QStringList> rows = rowsInHtml(exported("r.html"), "days");
        QCOMPARE(rows.size(), 6U);
        QCOMPARE(rows[1].mid(0, 9).join('|'), "daily|2024-03-15|Done with skips|1|9|6|0|3|2");
        QVERIFY(rows[3].back().endsWith(attack));
        QCOMPARE(QString::fromStdString(scratch_.read("r.html")).count("<svg"), 4);
    }

    void pdfIsPagedAndKeepsKorean() {
        qunsetenv("DISPLAY");
        CliProcess cli(scratch_, "report --from=20240101 --to=20240319 --out=r.pdf");
        QVERIFY2(cli.finish() == 0, cli.messages.c_str());
#ifdef Q_OS_WIN
        QSKIP("Poppler, which reads it back, is not there.");
#endif
        const QString file = QString::fromStdString(toUtf8(scratch_.root() / "r.pdf"));
        const QStringList pages =
            outputOf("pdftotext", {"-layout", "-enc", "UTF-8", file, "-"}).split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 2);
        QVERIFY(pages.front().contains("Records read"));
        VERIFY_HOLDS(pages.join(' ').simplified().toStdString(),
                     "Needs attention Job Date State Why daily 2024-03-16 File missing");
        for (const QString& page : pages.mid(1)) {
            VERIFY_HOLDS(page.simplified().toStdString(), "Job Date State Run Read Written");
        }
        VERIFY_HOLDS(pages.join(' ').simplified().toStdString(), "daily 2024-03-15 Done with skips 1 9 6 0 3 2");
        VERIFY_HOLDS(pages.join(' ').simplified().toStdString(), attack);
        // Its two lines of headings, and no picture.
        QCOMPARE(outputOf("pdfimages", {"-list", file}).count('\n'), 2);
    }

    void aRunsReportHasItsFilesSkipsAndFixes() {
        Workspace workspace(scratch_.root());
        const RunId id = runs_[0].id.value_or(0);
        exportReport(makeReport(workspace, {.run = id}, {}), {.file = scratch_.root() / "run.json"});
        const QJsonObject report =
            QJsonDocument::fromJson(QByteArray::fromStdString(scratch_.read("run.json"))).object();
        QCOMPARE(report["inputs"][0]["fingerprint"].toString().toStdString(),
                 workspace.loadsOf(id).front().fingerprint);
        QCOMPARE(report["inputs"][1]["bytes"].toInteger(), 15);
        QCOMPARE(report["outputs"][0]["file"].toString(), dailyOutput);
        QCOMPARE(report["skips"][0]["reason"].toString(), "Wrong number of fields");
        QCOMPARE(report["skips"][0]["lines"].toInteger(), 2);
        QCOMPARE(report["skips"][0]["fixed_since"].toInteger(), 1);
        QCOMPARE(report["audit"][1]["text"].toString(), "o9,Kim,5");
        QCOMPARE(report["summary"]["open_skips"].toInteger(), 2);
    }

    static void aFailedRemakeKeepsTheFiguresAndAGapIsOverdue() {
        Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        scratch.put(dailyInput, fiveOrders);
        scratch.run();
        scratch.remove(dailyOutput);
        scratch.environment.disk = std::make_shared<TroubledDisk>([](int) { throw Fault("The disk is full."); });
        QCOMPARE(scratch.run().status, RunStatus::Failed);
        Workspace workspace(scratch.root());
        const Period period(workspace, "daily", {.first = march15, .last = march15 + days(14)}, march15 + days(14));
        QCOMPARE(period.days().front().run->counts().read, 5);
        QCOMPARE(std::ranges::count(period.days(), true, &DayRecord::isOverdue), 1);
        QVERIFY(period.days()[7].isOverdue);
    }

    void skippedLinesAreNoFormulas() {
        Workspace workspace(scratch_.root());
        SkipBrowser skips = workspace.skipsOf(runs_[0].id.value_or(0));
        QCOMPARE(exportSkips(skips, std::nullopt, {.file = scratch_.root() / "s.csv"}), 3U);
        VERIFY_HOLDS(scratch_.read("s.csv"), concat(",'", attack, ",,\r\n"));
        exportSkips(skips, std::nullopt, {.file = scratch_.root() / "s.XLSX"});
        std::vector<std::map<char, std::string>> rows = cellsOf(scratch_.read("s.XLSX"));
        COMPARE_TEXT(concat(rows[3]['B'], rows[3]['F'], rows[1]['H']), concat("n6s", attack, "so9,Kim,5"));
    }

    void anExportThatIsStoppedLeavesTheOldFile() {
        Workspace workspace(scratch_.root());
        for (const char* name : {"a.csv", "a.xlsx", "a.html", "a.json"}) {
            scratch_.put(concat("stopped/", name), "old");
            StopFlag stop;
            const ExportOrder order{.file = scratch_.root() / "stopped" / name,
                                    .stop = &stop,
                                    .progress = [&stop](double) { stop.raise(); }};
            QVERIFY_THROWS_EXCEPTION(WasStopped, exportReport(makeReport(workspace, period(), {}), order));
            COMPARE_TEXT(scratch_.read(concat("stopped/", name)), "old");
        }
        COMPARE_TEXT(scratch_.list("stopped"), "a.csv a.html a.json a.xlsx");
    }

private:
    static ReportSubject period() { return {.dates = {.first = march15, .last = march15 + days(4)}}; }

    [[nodiscard]] std::string exported(const char* name) const {
        Workspace workspace(scratch_.root());
        exportReport(makeReport(workspace, period(), systemTime()), {.file = scratch_.root() / name});
        return scratch_.read(name);
    }

    Scratch scratch_;
    std::vector<Run> runs_;
};

QTEST_GUILESS_MAIN(ReportsTest)
#include "reports_test.moc"
