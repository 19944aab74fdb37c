#include "engine/editing/preview.h"
#include "engine/http/loopback_server.h"
#include "engine/toml/document.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr const char* reading =
    "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/orders_{date}.csv', archive = 'old' }\n";

/// After the last part of the job, or the one so many before it.
Preview previewOf(const Scratch& scratch, const std::string& job, size_t fromEnd = 0) {
    Workspace workspace(scratch.root());
    std::vector<JobPart> parts = partsOf(parseToml(job), scratch.catalog);
    std::erase_if(parts, std::mem_fn(&JobPart::isAboutTime));
    return preview(workspace, {.job = "daily", .text = job, .part = parts[parts.size() - 1 - fromEnd], .date = march16},
                   StopFlag());
}

std::string rowsOf(const Preview& preview) {
    std::string text = joined(fieldNames(preview.trial.schema), ",");
    for (const std::vector<std::string>& row : preview.trial.rows) {
        text += concat(' ', joined(row, ","));
    }
    return text;
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    static void eachStageShowsItsOwnRowsAndNothingIsWritten() {
        const Scratch scratch;
        scratch.put(dailyInput, "k,n\na,1\nbroken\nb,x\na,3\nc,9\n");
        const std::string job = concat(reading, "[[step.process]]\ntype = 'filter'\nwhere = \"k <> 'c'\"\n",
                                       "[[step.process]]\ntype = 'derive'\nset = ['cast(n as integer) as n']\n",
                                       "[[step.write]]\ntype = 'csv'\npath = 'output/a.csv'\n",
                                       "[[step.write]]\ntype = 'database'\ndatabase = 'shop.db'\ntable = 't'\ngroup_by "
                                       "= ['k']\nselect = ['k', 'sum(n) as total']\n");
        COMPARE_TEXT(rowsOf(previewOf(scratch, job, 4)), "k,n a,1 b,x a,3 c,9");
        COMPARE_TEXT(rowsOf(previewOf(scratch, job, 3)), "k,n a,1 b,x a,3");
        COMPARE_TEXT(rowsOf(previewOf(scratch, job, 1)), "k,n a,1 a,3");
        const Preview last = previewOf(scratch, job);
        COMPARE_TEXT(rowsOf(last), "k,total a,4");
        QCOMPARE(last.date, march15);
        QCOMPARE(last.trial.skips.size(), 2U);
        QCOMPARE(last.trial.skips.back().line, 4);
        QVERIFY(last.trial.isWhole && last.input.back().type.isNumber());
        QVERIFY(!scratch.has("output") && !scratch.has("shop.db") && !scratch.has("logs") && !scratch.has("old"));
        QVERIFY(Workspace(scratch.root()).runs({}).empty());
    }

    static void onlyTheFirstRecordsAreRead() {
        const Scratch scratch;
        std::string content = "k,n\n";
        for (int line = 0; line < 50'000; ++line) {
            content += line % 2 == 0 ? "a,1\n" : "broken\n";
        }
        scratch.put(dailyInput, content);
        const Preview preview = previewOf(
            scratch, concat(reading, "[[step.write]]\ntype = 'log'\nselect = ['count(*) as n', 'max(k) as k']\n"));
        COMPARE_TEXT(rowsOf(preview), "n,k 5000,a");
        QCOMPARE(preview.trial.counts.skipped, 5000);
        QVERIFY(!preview.trial.isWhole && preview.trial.problem.empty());
    }

    static void aMistakeIsPlacedAndTheRowsBeforeItAreShown() {
        const Scratch scratch;
        scratch.put(dailyInput, "k,n\na,1\n");
        const Preview preview = previewOf(
            scratch, concat(reading, "[[step.process]]\ntype = 'derive'\nset = ['k as j', 'upper(nam) as x']\n"));
        const Mistake mistake = preview.mistake.value_or(Mistake{});
        COMPARE_TEXT(mistake.path.text(), "step.0.process.0.set.1");
        QCOMPARE(mistake.offset, 6U);
        COMPARE_TEXT(rowsOf(preview), "k,n a,1");
        COMPARE_TEXT(joined(fieldNames(preview.input)), "k, n");

        const JobFolder jobs(scratch.root());
        const auto pathOf = [&](const std::string& job) {
            return findMistake(jobs, "daily", job).value_or(Mistake{}).path.text();
        };
        COMPARE_TEXT(pathOf("description = 'x'"), "step");
        COMPARE_TEXT(pathOf(concat(reading, "[[step.write]]\ntype = 'csv'\n")), "step.0.write.0.path");
        COMPARE_TEXT(pathOf(concat("needs = ['nobody']\n", reading)), "needs");
    }

    static void nothingIsCalled() {
        std::atomic<int> visits = 0;
        const http::LoopbackServer site([&visits](const http::Visit& visit) {
            ++visits;
            visit.answer(200);
        });
        const Scratch scratch;
        scratch.put(dailyInput, "k\na\n");
        const Preview called = previewOf(scratch, concat(reading, "[[step.process]]\ntype = 'http'\nurl = '",
                                                         site.origin(), "/{k}'\n[[step.write]]\ntype = 'log'\n"));
        COMPARE_TEXT(rowsOf(called), "k a");
        QVERIFY(called.shortfall == Preview::Shortfall::Call);
        COMPARE_TEXT(joined(fieldNames(called.input)), "k, status, body");
        const std::string server = concat("{ type = 'database', query = 'select 1', database = 'postgresql",
                                          site.origin().substr(4), "/x' }\n");
        VERIFY_HOLDS(previewOf(scratch, concat("[[step]]\nname = 's'\nread = ", server)).trial.problem,
                     "connects to no server");
        VERIFY_HOLDS(
            previewOf(scratch, concat(reading, "[[step.process]]\ntype = 'lookup'\nkey = ['k']\nread = ", server))
                .trial.problem,
            "connects to no server");
        QCOMPARE(visits.load(), 0);
    }

    static void anArchivedFileIsFound() {
        const Scratch scratch;
        scratch.put(dailyInput, "k\na\n");
        scratch.put("jobs/daily.toml", reading);
        scratch.run();
        COMPARE_TEXT(previewOf(scratch, reading).file, "old/orders_20240315.csv");
    }
};

QTEST_GUILESS_MAIN(PreviewTest)
#include "preview_test.moc"
