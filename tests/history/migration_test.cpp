#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QFile>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

void lay(const Scratch& scratch, const QString& history) {
    scratch.put("jobs/daily.toml", dailyJob);
    scratch.put(dailyInput, fiveOrders);
    scratch.put(dailyOutput, "orders=3\ntotal=50000\n");
    const Path state = Folders{scratch.root()}.state();
    createFolders(state);
    QFile dump(BATCHDESK_SOURCE "/tests/history/" + history);
    QVERIFY(dump.open(QFile::ReadOnly));
    sqlite::Database(state / "history.db").executeScript(dump.readAll().constData());
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void format1OpensWholeAndItsLinesCanBeFixed() {
        const Scratch scratch;
        lay(scratch, "format-1.sql");

        Workspace workspace(scratch.root());
        const std::vector<Run> runs = workspace.runs({});
        QCOMPARE(runs.size(), 4U);
        QCOMPARE(runs[1].counts(), (Counts{.read = 5, .written = 3, .skipped = 2, .chunks = 1}));
        QCOMPARE(scratch.state(), DayState::DoneWithSkips);
        QCOMPARE(scratch.state(march16), DayState::Missing);
        QVERIFY(!scratch.run().id);

        const std::vector<AuditEntry> trail = workspace.audit().entries("daily", {.first = march15, .last = march15});
        QCOMPARE(trail.size(), 3U);
        QVERIFY(trail[0].action == AuditAction::Force && trail[1].action == AuditAction::Run &&
                trail[2].action == AuditAction::DryRun);
        QVERIFY(trail[0].signature.at == runs[1].startedAt && trail[0].signature.user.empty());

        SkipBrowser skips = workspace.skipsOf(3);
        QCOMPARE(skips.groups().size(), 2U);
        QCOMPARE(skips.groups().back().count, 1);
        workspace.fixerOf(3).replace(skips.onLine(4).at(0).id, "o3,Park,500", "");
        QCOMPARE(scratch.run().counts().written, 4);
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=4\ntotal=50500\n");
    }

    void format2OpensWholeAndItsFixIsApplied() {
        const Scratch scratch;
        lay(scratch, "format-2.sql");
        Workspace workspace(scratch.root());
        const std::vector<Run> runs = workspace.runs({});
        QCOMPARE(runs.size(), 2U);
        QVERIFY(runs[0].failedOnSkips() && !runs[0].isResumed() && runs[0].firstStartedAt == runs[0].startedAt);
        QCOMPARE(runs[1].counts(), (Counts{.read = 5, .written = 3, .skipped = 2, .chunks = 1}));
        COMPARE_TEXT(workspace.audit().entries("daily", allDates).at(0).signature.note, "per the store");
        QVERIFY(!workspace.log().find(1, "was skipped").empty());

        scratch.run();
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=4\ntotal=50500\n");
        scratch.put("input/orders_20240316.csv", "a,b,1\n");
        QCOMPARE(scratch.run({}, march16).state, DayState::Done);
    }

    void format3OpensWholeAndKeepsBothOfItsFixes() {
        const Scratch scratch;
        lay(scratch, "format-3.sql");
        Workspace workspace(scratch.root());
        QCOMPARE(workspace.runs({}).at(0).counts(),
                 (Counts{.read = 5, .written = 3, .filtered = 1, .skipped = 1, .chunks = 1}));
        COMPARE_TEXT(workspace.skipsOf(2).onLine(4).at(0).fix.value_or(Fix{}).replacement.value_or(""), "o3,Park,500");
        QCOMPARE(scratch.run().counts(), (Counts{.read = 5, .written = 4, .filtered = 1, .chunks = 1}));
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=4\ntotal=50500\n");
        QVERIFY(!scratch.run().id);
    }

    void format4OpensWholeAndWhatItHasAnnouncedIsNoNews() {
        const Scratch scratch;
        lay(scratch, "format-4.sql");
        Workspace workspace(scratch.root());
        QCOMPARE(workspace.runs({}).at(0).counts(), (Counts{.read = 5, .written = 3, .skipped = 2, .chunks = 1}));
        COMPARE_TEXT(workspace.skipsOf(1).onLine(3).at(0).record.raw, "broken line");
        QVERIFY(!workspace.alerts().noteAnnounced({.job = "daily", .date = march15}, DayState::DoneWithSkips));
        scratch.run();
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=4\ntotal=50500\n");
    }

    /// These are stored, so a change here would make every stored fix look new.
    void theDigestOfFixesNeverChanges() {
        FixDigest digest;
        digest.add({.line = 3});
        digest.add({.line = 4, .replacement = "o3,Park,500"});
        QCOMPARE(digest.sum, 5511669764672448534U);
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "migration_test.moc"
