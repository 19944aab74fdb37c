#include "tests/scheduler/office.h"
#include "tests/support/checks.h"

using namespace batchdesk;
using namespace batchdesk::test;
using std::chrono::days;

namespace {

constexpr const char* errorLog = "logs/daily/errors_20240315.log";
constexpr const char* orders = "a,b,1\nc,Gwendolyn,SECRET\nd,e,2\nbroken\nf,g,3\n";

/// One run now, and the clock 40 days on.
void runLongAgo(Office& office) {
    office.setJob("");
    office.deliver(march15, orders);
    office.jumpTo(systemTime());
    office.scratch.run();
    office.jumpTo(systemTime() + days(40));
}

bool historyHolds(const Scratch& scratch, std::string_view text) {
    return (scratch.read(".batchdesk/history.db") + scratch.read(".batchdesk/history.db-wal")).find(text) !=
           std::string::npos;
}

} // namespace

class PruningTest : public QObject {
    Q_OBJECT

private slots:
    static void nothingGoesUnlessItIsAskedForAndOldEnough() {
        Office office("2024-03-15T12:00:00Z");
        runLongAgo(office);
        office.look();
        Workspace workspace = office.workspace();
        QVERIFY(workspace.prune({.logs = days(41), .skippedText = days(41)}, PruneMode::Delete, {}).isNothing());
        const Pruned found = workspace.prune({.logs = days(39), .skippedText = days(39)}, PruneMode::Count, {});
        QVERIFY(found.logLines > 0 && found.skippedLines == 2 && found.errorLogs == 1);
        QVERIFY(office.scratch.has(errorLog) && historyHolds(office.scratch, "Gwendolyn"));
    }

    static void theTextLeavesTheDiskAndAllElseStays() {
        Office office("2024-03-15T12:00:00Z");
        runLongAgo(office);
        office.scratch.put("logs/daily/notes.log", "mine");
        Workspace workspace = office.workspace();
        workspace.fixerOf(1).replace(workspace.skipsOf(1).onLine(4).at(0).id, "x,y,10", "");
        office.scratch.put("settings.toml", "[retention]\nskipped_text_days = 30");
        office.look();

        QVERIFY(!historyHolds(office.scratch, "Gwendolyn") && !historyHolds(office.scratch, "SECRET"));
        COMPARE_TEXT(office.scratch.list("logs/daily"), "notes.log");
        QCOMPARE(office.scratch.state(), DayState::DoneWithSkips);
        QCOMPARE(workspace.audit().entries("daily", allDates).size(), 2U);
        QVERIFY(!workspace.log().find(1, "started").empty());
        const SkippedLine line = workspace.skipsOf(1).onLine(2).at(0);
        COMPARE_TEXT(line.record.reason.column + line.record.raw, "amount");
        QVERIFY_THROWS_EXCEPTION(UsageError, workspace.fixerOf(1).replace(line.id, "c,d,5", ""));
        QCOMPARE(workspace.prune({.skippedText = days(30)}, PruneMode::Delete, {}).skippedLines, 0);
        office.scratch.run();
        COMPARE_TEXT(office.scratch.read(dailyOutput), "orders=4\ntotal=16\n");
    }

    static void logsGoByThemselves() {
        Office office("2024-03-15T12:00:00Z");
        runLongAgo(office);
        Workspace workspace = office.workspace();
        workspace.prune({.logs = days(30)}, PruneMode::Delete, {});
        QVERIFY(workspace.log().find(1, "").empty() && !office.scratch.has(errorLog));
        COMPARE_TEXT(workspace.skipsOf(1).onLine(4).at(0).record.raw, "broken");
    }
};

QTEST_GUILESS_MAIN(PruningTest)
#include "pruning_test.moc"
