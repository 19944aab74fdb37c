#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

/// The daily job with one passage changed.
std::string dailyWith(const QString& passage, const QString& replacement) {
    return QString::fromStdString(dailyJob).replace(passage, replacement).toStdString();
}

const std::string copyJob = R"toml(
[[step]]
name = "copy"
skip_limit = "100%"
[step.read]
type = "csv"
path = "input/orders_{date}.csv"
columns = [{ name = "amount", type = "decimal" }, { name = "id" }, { name = "day", type = "date", required = false }]
[[step.write]]
type = "csv"
path = "output/summary_{date}.txt"
)toml";

struct DirtyFile {
    std::string dirty;
    /// As it would be if the fixes were made in the file.
    std::string corrected;
    /// One for each bad record.
    std::vector<std::optional<Fix>> fixes{};
    Counts expected{};
};

DirtyFile makeDirtyFile(Dice& dice, size_t rarity) {
    const std::string end = dice.oneOf({"\n", "\r\n", "\r"});
    const std::string header = concat("id,extra,day,amount", end);
    DirtyFile file{.dirty = header, .corrected = header, .expected = {.read = 150}};
    for (int64_t record = 0; record < file.expected.read; ++record) {
        const std::string id = dice.oneOf({"a", R"("b,""c""")", "김", "\"two\nlines\"", ""});
        const std::string good = concat(id, ",x,", dice.oneOf({"2024-03-15", ""}), ',', record, ".5");
        const std::string bad =
            dice.oneOf({"a,x,,oops", "short", "a,x,,1,2", "\"a\"b,x,,1", "\xFF,x,,1", "\"p\nq\",x,never,1"});
        const bool isBad = dice.oneIn(rarity);
        file.dirty += concat(isBad ? bad : good, end, dice.oneIn(9) ? end : "");
        // It is replaced, dismissed, or left.
        const size_t choice = isBad ? dice.below(3) : 0;
        if (isBad) {
            file.fixes.push_back(std::array<std::optional<Fix>, 3>{Fix{.replacement = good}, Fix{}}.at(choice));
        }
        file.corrected += choice == 0 ? good + end : "";
        ++*std::array{&file.expected.written, &file.expected.filtered, &file.expected.skipped}.at(choice);
    }
    return file;
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->environment.user = "mina";
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, fiveOrders);
        workspace_ = std::make_unique<Workspace>(scratch_->root(), builtInCatalog(), scratch_->environment);
    }
    void cleanup() { workspace_.reset(); }

    void aFixedFileGivesWhatTheCorrectedFileWould() {
        for (uint64_t seed = 0; seed < 40; ++seed) {
            init();
            Dice dice(seed);
            auto [dirty, corrected, fixes, expected] = makeDirtyFile(dice, 1 + (seed % 5 * 4));
            scratch_->put("jobs/daily.toml", copyJob);
            scratch_->put(dailyInput, dirty);
            scratch_->put("input/orders_20240316.csv", corrected);
            applyAll(run(), fixes);
            const Tuning tuning{.chunk = 7, .blockBytes = size_t{64} << dice.below(8)};
            expected.chunks = 22;
            QCOMPARE(scratch_->run({.tuning = tuning}).counts(), expected);
            scratch_->run({}, march16);
            QCOMPARE(scratch_->read(dailyOutput), scratch_->read("output/summary_20240316.txt"));
        }
    }

    void aReplacementMustBeOneGoodRecord_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("words");
        const auto row = [](const char* name, const std::string& text, const char* words) {
            QTest::newRow(name) << text << std::string(words);
        };
        row("bad value", "o3,Park,x", "amount");
        row("too few", "o3,Park", "2 fields");
        row("blank", " ,, ", "dismiss");
        row("empty", "", "dismiss");
        row("two records", "o3,Park,1\no5,Han,2", "2 records");
        row("open quote", "o3,\"Park,1", "quote");
        row("not text", "o3,\xFF,1", "encoding");
        row("huge", concat("o3,", std::string(size_t{17} << 20, 'x'), ",1"), "16 MiB");
    }
    void aReplacementMustBeOneGoodRecord() {
        QFETCH(const std::string, text);
        QFETCH(const std::string, words);
        const RunId id = run();
        VERIFY_HOLDS(refusal(id, 4, text), words);
        QVERIFY(!day().hasNewFixes);
    }

    void aTotalLineAndGarbledTextAreNotLetIn() {
        scratch_->put(dailyInput, "o1,Kim,1\no2,Lee,2\no3,Han,3\no4,\xB1\xE8,4\nTotal,,10\n");
        const RunId id = run();
        VERIFY_HOLDS(refusal(id, 5, "Total,,10"), "looks like a total");
        VERIFY_HOLDS(refusal(id, 4, "o4,\uFFFD\uFFFD,4"), "could not be read");
        COMPARE_TEXT(refusal(id, 4, "o4,김,4"), "");
    }

    void aMisshapenTotalIsNotLetInButACustomerNamedSoIs() {
        scratch_->put(dailyInput, "Total,Kim,x\no2,Lee,2\no3,Han,3\nTotal,5\n");
        const RunId id = run();
        VERIFY_HOLDS(refusal(id, 4, "Total,,5"), "looks like a total");
        const Rewrite toOne("amount", Rewrite::Match::Anything, "", "1");
        QCOMPARE(workspace_->fixerOf(id).rewrite(workspace_->skipsOf(id).find({}), toOne, "").lines, 0);
        COMPARE_TEXT(refusal(id, 1, "Total,Kim,1"), "");
    }

    void aTotalIsKnownByItsFirstWordsInAnyColumn() {
        scratch_->put("jobs/daily.toml", copyJob);
        scratch_->put(dailyInput, "amount,day,id\n1,,a\n2,,Total\n4,,b\n7,2024-03-15,합계\n");
        const std::vector<SkippedRecord> skips = scratch_->skips(scratch_->run());
        QVERIFY(skips.size() == 1 && skips.front().line == 5 && skips.front().reason.cause == SkipCause::TotalLine);
    }

    void aFixReachesEveryStepThatSkippedTheLine() {
        scratch_->put("jobs/daily.toml", dailyJob + dailyWith("summar", "anothe"));
        const RunId id = run();
        const AuditEntry all = workspace_->fixerOf(id).dismiss(workspace_->skipsOf(id).find({}), "");
        QCOMPARE(all.lines, 2);
        QCOMPARE(workspace_->fixerOf(id).undo(all.id).lines, 2);
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,500", "");
        QCOMPARE(scratch_->run().counts().skipped, 2);
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=4\ntotal=50500\n");
        QCOMPARE(scratch_->read("output/anothey_20240315.txt"), scratch_->read(dailyOutput));
    }

    void fixesReplaceOnlyTheDatesOwnOutputs() {
        scratch_->put("jobs/daily.toml", dailyWith("summary_{date}", "latest"));
        scratch_->put("input/orders_20240316.csv", "a,b,16\n");
        const RunId id = run();
        scratch_->run({}, march16);
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,1", "");
        QVERIFY(nextStepOf(day(), march16) == NextStep::Force);
        VERIFY_HOLDS(scratch_->run().message, "another date's result");
        COMPARE_TEXT(scratch_->read("output/latest.txt"), "orders=1\ntotal=16\n");

        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyOutput, "by hand");
        QCOMPARE(scratch_->run().status, RunStatus::NotRun);
        COMPARE_TEXT(scratch_->read(dailyOutput), "by hand");
        QCOMPARE(scratch_->run({.force = true}).counts().written, 4);
    }

    void fixesDoNotWaitForAFileThatIsGone() {
        const RunId id = run();
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,1", "");
        scratch_->remove(dailyInput);
        QVERIFY(!day().hasNewFixes);
        QCOMPARE(scratch_->run().status, RunStatus::Success);
    }

    void fixingAnEarlierStepWarnsOfTheLaterOnesFixes() {
        const QString pass = QString::fromStdString(copyJob).replace("output/summary_{date}.txt", "between/{date}.csv");
        scratch_->put("jobs/daily.toml", pass.toStdString() + dailyWith("input/orders_", "between/"));
        scratch_->put(dailyInput, "id,day,amount\na,,bad\n");
        const RunId id = run();
        workspace_->fixerOf(id).dismiss(std::array{skip(id, 1)}, "");
        QVERIFY(day().lapsingFixes.empty());
        const RunId second = run();
        workspace_->fixerOf(second).replace(skip(second, 2), "a,,1", "");
        COMPARE_TEXT(day().lapsingFixes.at(0).file, "between/20240315.csv");
    }

    void undoLeavesWhatSomebodyElseHasChangedSince() {
        const RunId id = run();
        const AuditEntry mine = workspace_->fixerOf(id).dismiss(workspace_->skipsOf(id).find({}), "");
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,1", "");
        QCOMPARE(workspace_->fixerOf(id).undo(mine.id).lines, 1);
        QCOMPARE(scratch_->run().counts().written, 4);
    }

    void undoGoesBackOneChangeAtATime() {
        const RunId id = run();
        const AuditEntry first = workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,1", "");
        const AuditEntry second = workspace_->fixerOf(id).dismiss(workspace_->skipsOf(id).find({}), "");
        QCOMPARE(second.lines, 2);
        workspace_->fixerOf(id).undo(second.id);
        QVERIFY(workspace_->skipsOf(id).line(skip(id, 4)).fix == (Fix{.line = 4, .replacement = "o3,Park,1"}));
        QVERIFY(!workspace_->skipsOf(id).line(skip(id, 3)).fix);
        QVERIFY(day().hasNewFixes);
        workspace_->fixerOf(id).undo(first.id);
        QVERIFY(!day().hasNewFixes);
        QVERIFY(!scratch_->run().id);
    }

    void anAppliedFixCanBeTakenAway() {
        const RunId first = run();
        workspace_->fixerOf(first).replace(skip(first, 4), "o3,Park,1", "");
        const RunId second = run();
        QVERIFY(!day().hasNewFixes);
        QCOMPARE(workspace_->skipsOf(second).find({}).size(), 1U);
        QCOMPARE(workspace_->fixerOf(second).clear(workspace_->skipsOf(second).find({.onlyFixed = true}), "").lines, 1);
        QCOMPARE(scratch_->run().counts().skipped, 2);
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=3\ntotal=50000\n");
    }

    void aGroupIsRewrittenWhereThatIsEnough() {
        scratch_->put("jobs/daily.toml", copyJob);
        scratch_->put(dailyInput, "id,day,amount\n\"a, b\",,N/A\nc,,N/A\nd,never,N/A\ne,,free\nf,,N/A\n");
        const RunId id = run();
        workspace_->fixerOf(id).replace(skip(id, 6), "f,,9", "");
        const std::vector<SkipId> ids = workspace_->skipsOf(id).find({});
        const Rewrite rule("amount", Rewrite::Match::Whole, "N/A", "0");
        const RewritePreview preview = workspace_->fixerOf(id).preview(ids, rule);
        QVERIFY(preview.fixed == 2 && preview.refused == 1);
        COMPARE_TEXT(preview.samples.front().after, "\"a, b\",,0");
        const AuditEntry entry = workspace_->fixerOf(id).rewrite(ids, rule, "");
        COMPARE_TEXT(concat(entry.lines, ' ', entry.text), R"(2 amount is "N/A" → "0")");
        QCOMPARE(workspace_->skipsOf(id).fixedGroups().at(0).count, 3);
        QCOMPARE(scratch_->run().counts().skipped, 2);
        COMPARE_TEXT(scratch_->read(dailyOutput), "amount,id,day\n0.00,\"a, b\",\n0.00,c,\n9.00,f,\n");
    }

    void fixesLapseOnceAndReturnWithTheirContent() {
        const RunId id = run();
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,1", "");
        run();
        scratch_->put(dailyInput, concat(fiveOrders, "o5,Han,5\n"));
        VERIFY_HOLDS(refusal(id, 3, "a,b,1"), "has changed");
        QVERIFY(day().lapsingFixes.at(0).lines == std::vector<int64_t>{4});
        QCOMPARE(scratch_->run().status, RunStatus::NotRun);
        VERIFY_HOLDS(scratch_->run({.force = true}).message, "1 fix has lapsed");
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=4\ntotal=50005\n");
        QVERIFY(day().lapsingFixes.empty());
        COMPARE_TEXT(scratch_->run({.force = true}).message, "");
        scratch_->put(dailyInput, fiveOrders);
        VERIFY_HOLDS(scratch_->run({.force = true}).message, "1 fix was applied");
    }

    void fixesBelongToTheirDate() {
        scratch_->put("input/orders_20240316.csv", fiveOrders);
        const RunId id = run();
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,1", "");
        QCOMPARE(scratch_->run({}, march16).counts().skipped, 2);
    }

    void fixesFollowARenamedStepButNotItsNeighbour() {
        const std::string second = dailyWith("summar", "anothe");
        scratch_->put("jobs/daily.toml", dailyJob + second);
        const RunId id = run();
        workspace_->fixerOf(id, Fixer::Reach::OneStep).replace(skip(id, 4), "o3,Park,1", "");
        scratch_->put("jobs/daily.toml", dailyWith("summarise", "renamed"));
        QCOMPARE(scratch_->run({.force = true}).counts().written, 4);
        scratch_->put("moved/orders_20240315.csv", fiveOrders);
        scratch_->put(
            "jobs/daily.toml",
            QString::fromStdString(dailyWith("summarise", "again")).replace("input/", "moved/").toStdString());
        QCOMPARE(scratch_->run({.force = true}).counts().written, 4);
        scratch_->put("jobs/daily.toml", second);
        VERIFY_HOLDS(refusal(id, 3, "a,b,1"), "no longer has a step");
        QCOMPARE(scratch_->run({.force = true}).counts().written, 3);
    }

    void aFixThatTheJobNoLongerAcceptsIsSkippedAgain() {
        const RunId first = run();
        workspace_->fixerOf(first).replace(skip(first, 4), "o3,,1", "");
        scratch_->put("jobs/daily.toml", dailyWith(R"("customer")", R"("customer", required = true)"));
        const RunId second = run();
        const SkippedLine again = workspace_->skipsOf(second).line(skip(second, 4));
        COMPARE_TEXT(again.record.raw, "o3,,1");
        QVERIFY(!again.fix);
    }

    void aRunThatStoppedReadingAtItsLimitCanBeFixed() {
        scratch_->put("jobs/daily.toml", dailyWith("[step.read]", "skip_limit = 1\n[step.read]"));
        scratch_->put(dailyInput, concat(fiveOrders, "more\nand more\n"));
        const RunId id = run();
        QCOMPARE(scratch_->state(), DayState::Failed);
        workspace_->fixerOf(id).dismiss(workspace_->skipsOf(id).find({}), "");
        QVERIFY(nextStepOf(day(), march16) == NextStep::RunWithFixes);
        const RunId second = run();
        QVERIFY(nextStepOf(day(), march16) == NextStep::FixLines);
        workspace_->fixerOf(second).dismiss(workspace_->skipsOf(second).find({}), "");
        QCOMPARE(scratch_->run().counts().filtered, 4);
    }

    void aChangeOfTooManyLinesIsRefused() {
        const RunId id = run();
        const std::vector<SkipId> ids(1'000'001, skip(id, 4));
        QVERIFY_THROWS_EXCEPTION(UsageError, workspace_->fixerOf(id).dismiss(ids, ""));
    }

    void whatADryRunSkipsCanBeFixedBeforeTheFirstRun() {
        const RunId id = scratch_->run({.dryRun = true}).id.value_or(0);
        workspace_->fixerOf(id).dismiss(workspace_->skipsOf(id).find({}), "");
        QCOMPARE(scratch_->run().counts().filtered, 2);
    }

    void theAuditTrailSaysWhoWhenAndWhy() {
        const Instant noon = std::chrono::sys_days(march16) + std::chrono::hours(12);
        scratch_->environment.clock = [noon] { return noon; };
        const RunId id = scratch_->run({.note = "morning"}).id.value_or(0);
        workspace_->fixerOf(id).replace(skip(id, 4), "o3,Park,500", "per the store");
        scratch_->run({.force = true, .note = "again"});
        const std::vector<AuditEntry> trail = workspace_->audit().entries("daily", allDates);
        QCOMPARE(trail.size(), 3U);
        QVERIFY(trail[0].action == AuditAction::Force && trail[0].signature.at == noon);
        COMPARE_TEXT(concat(trail[0].signature.note, ' ', trail[1].signature.user, ' ', trail[1].firstLine, ' ',
                            trail[1].text, ' ', trail[1].signature.note, ' ', trail[2].signature.note),
                     "again mina 4 o3,Park,500 per the store morning");
    }

    void aRangeThatIsStoppedBetweenDatesSaysByWhom() {
        const Job job = workspace_->jobs().load("daily");
        RangeRun range{.dates = {march15, march16}};
        QCOMPARE(workspace_->runNext(job, range, {}).range.size, 2);
        workspace_->stop("daily", std::nullopt, "wrong files");
        QCOMPARE(workspace_->runNext(job, range, {}).status, RunStatus::Stopped);
        QVERIFY(range.isOver());
        const AuditEntry last = workspace_->audit().entries("daily", allDates).front();
        QVERIFY(last.action == AuditAction::Stop && last.day.date == march16);
        COMPARE_TEXT(last.signature.note, "wrong files");
    }

private:
    RunId run() { return scratch_->run().id.value_or(0); }
    SkipId skip(RunId run, int64_t line) { return workspace_->skipsOf(run).onLine(line).at(0).id; }
    Day day() { return workspace_->days(workspace_->jobs().load("daily"), {march15}).front(); }

    /// Empty if it is accepted.
    std::string refusal(RunId run, int64_t line, const std::string& text) {
        try {
            workspace_->fixerOf(run).replace(skip(run, line), text, "");
        } catch (const UsageError& error) {
            return error.what();
        }
        return {};
    }

    /// One for each skip.
    void applyAll(RunId run, const std::vector<std::optional<Fix>>& fixes) {
        const std::vector<SkipId> ids = workspace_->skipsOf(run).find({});
        QCOMPARE(ids.size(), fixes.size());
        Fixer fixer = workspace_->fixerOf(run);
        for (size_t i = 0; i < ids.size(); ++i) {
            if (const std::optional<Fix>& fix = fixes[i]) {
                fix->replacement ? fixer.replace(ids[i], *fix->replacement, "") : fixer.dismiss(std::array{ids[i]}, "");
            }
        }
    }

    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<Workspace> workspace_;
};

QTEST_GUILESS_MAIN(FixesTest)
#include "fixes_test.moc"
