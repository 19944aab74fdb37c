#include "engine/embed/lambdas.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

class Diary final : public Listener {
public:
    void beforeJob(const Run& /*run*/) override { text += "job( "; }
    void beforeStep(const StepRun& step) override { text += step.name + "( "; }
    void beforeChunk(const StepRun& /*step*/) override { text += "["; }
    void onSkip(const SkippedRecord& record) override { text += concat("skip", record.line, ' '); }
    void afterChunk(const StepRun& step) override { text += concat(step.counts.written, '/', step.counts.read, "] "); }
    void onRetry(const Retry& retry) override { text += concat("retry", retry.attempt, ' '); }
    void onChunkError(const StepRun& /*step*/) override { text += "error] "; }
    void onLog(const std::string& line) override { text += line + ' '; }
    void afterStep(const StepRun& step) override { text += concat(nameOf(step.status), ") "); }
    void afterJob(const Run& run) override { text += concat(nameOf(run.status), ')'); }

    std::string text;
};

constexpr size_t amountColumn = 2;

/// Filters an amount that equals the one before it, and skips a negative one.
class DropRepeats final : public Processor {
public:
    [[nodiscard]] Nature nature() const override { return Nature::Ordered; }
    void process(Batch& batch) override {
        std::erase_if(batch.selection, [&](Row row) {
            const int64_t amount = batch.columns[amountColumn].values<int64_t>()[row];
            if (amount < 0) {
                batch.skipRow(row, {.text = "Negative."});
            }
            return amount == std::exchange(previous_, amount);
        });
    }

private:
    int64_t previous_ = 0;
};

class Doubler final : public Processor {
public:
    [[nodiscard]] Nature nature() const override { return Nature::Pure; }
    void process(Batch& batch) override {
        for (const Row row : batch.selection) {
            batch.columns[amountColumn].values<int64_t>()[row] *= 2;
        }
    }
};

template <class Stage>
Kind<ProcessorPlan> processorKind(std::string_view name) {
    return {.name = name, .help = {}, .options = {}, .plan = [](const Options&) {
                return ProcessorPlan{
                    .transform = [](const Schema& schema) { return schema; },
                    .open = [](const Schema&, const RunContext&) { return std::make_unique<Stage>(); }};
            }};
}

class Countdown final : public Tasklet {
public:
    explicit Countdown(int& left) : left_(left) {}
    Progress execute() override { return --left_ > 0 ? Progress::Continuable : Progress::Finished; }

private:
    int& left_;
};

/// `good` records, with a bad one after each of the first `bad`.
std::string orders(int good, int bad) {
    std::string text;
    for (int i = 0; i < std::max(good, bad); ++i) {
        text += concat(i < good ? "o,Kim,1\n" : "", i < bad ? "broken\n" : "");
    }
    return text;
}

std::string withStepKey(const std::string& key) {
    return QString::fromStdString(dailyJob)
        .replace("[step.read]", QString::fromStdString(key) + "\n[step.read]")
        .toStdString();
}

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void listenersHearTheSameWhateverTheBlocks() {
        for (const size_t blockBytes : {1U, 7U, 20U, 4096U}) {
            const Scratch scratch;
            scratch.put("jobs/daily.toml", withStepKey("chunk = 2"));
            scratch.put(dailyInput, "o1,Kim,1\no2,Lee,2\nbroken line\no3,Park,abc\no4,Choi,3\n");
            Diary diary;
            scratch.run({.tuning = {.blockBytes = blockBytes}, .listeners = {&diary}});
            COMPARE_TEXT(diary.text, "job( summarise( [2/2] [skip3 skip4 2/4] [3/5] COMPLETED) COMPLETED_WITH_ERRORS)");
        }
    }

    void effectsFallInsideTheirChunksAndAFailureEndsOne() {
        for (const size_t blockBytes : {1U, 20U, 4096U}) {
            const Scratch scratch;
            scratch.put("jobs/daily.toml",
                        withStepKey("chunk = 2\nskip_limit = 1") +
                            "[[step.write]]\ntype = 'log'\nselect = ['id']\n"
                            "[[step]]\nname = 'tidy'\nalways = true\ntask = { type = 'log', message = 'bye' }");
            scratch.put(dailyInput, "a,K,1\nb,K,2\nbroken\nc,K,3\nd,K,x\n");
            Diary diary;
            scratch.run({.tuning = {.blockBytes = blockBytes}, .listeners = {&diary}});
            COMPARE_TEXT(QString::fromStdString(diary.text).replace("c skip3", "skip3 c").toStdString(),
                         "job( summarise( [a b 2/2] [skip3 c 3/4] [skip5 error] FAILED) tidy( bye COMPLETED) FAILED)");
        }
    }

    void aPassingFaultStartsTheStepAgain() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", withStepKey("retry = { delay = '1ms' }"));
        scratch.put(dailyInput, fiveOrders);
        Workspace workspace(scratch.root());
        Job job = workspace.jobs().load("daily");
        bool isBusy = true;
        const auto flaky = [&isBusy](const Record& record) {
            if (record.text("id") == "o4" && std::exchange(isBusy, false)) {
                throw PassingFault("Busy.");
            }
        };
        std::get<ChunkPlan>(job.steps[0].plan)
            .processors.push_back(planProcessor(flaky, {}, Processor::Nature::Effectful));
        Diary diary;
        const Run run = workspace.run(job, march15, {.listeners = {&diary}});
        COMPARE_TEXT(diary.text,
                     "job( summarise( [skip3 skip4 error] retry1 [skip3 skip4 3/5] COMPLETED) COMPLETED_WITH_ERRORS)");
        QCOMPARE(scratch.skips(run).size(), 2U);
        COMPARE_TEXT(scratch.list("output") + scratch.read(dailyOutput), "summary_20240315.txtorders=3\ntotal=50000\n");
    }

    void aHundredRecordsInChunksOfTenAreTenChunks() {
        for (const char* more : {"", "[[step.write]]\ntype = 'database'\ndatabase = 'a.db'\ntable = 't'"}) {
            const Scratch scratch;
            scratch.put("jobs/daily.toml", withStepKey("chunk = 10") + more);
            scratch.put(dailyInput, orders(100, 0));
            QCOMPARE(scratch.run({.tuning = {.blockBytes = 100}}).counts(),
                     (Counts{.read = 100, .written = 100, .chunks = 10}));
        }
    }

    void aListenerThatThrowsDoesNotChangeTheRun() {
        struct Thrower final : Listener {
            void afterChunk(const StepRun& /*step*/) override { throw std::runtime_error("The listener broke."); }
        } thrower;
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        scratch.put(dailyInput, orders(3, 0));
        const Run run = scratch.run({.listeners = {&thrower}});
        QCOMPARE(run.status, RunStatus::Success);
        VERIFY_HOLDS(run.message, "The listener broke.");
    }

    void processorsFilterSkipAndChangeInOrder() {
        std::string input;
        for (int i = 1; i <= 1000; ++i) {
            input += concat("o,Kim,", i, "\no,Lee,", i, '\n', i % 100 == 0 ? "o,Han,-1\n" : "");
        }
        for (const size_t blockBytes : {13U, 100'000U}) {
            Scratch scratch;
            scratch.catalog.processors = {processorKind<DropRepeats>("drop"), processorKind<Doubler>("double")};
            scratch.put("jobs/daily.toml", withStepKey("process = [{ type = 'drop' }, { type = 'double' }]"));
            scratch.put(dailyInput, input);
            const Run run = scratch.run({.tuning = {.chunk = 10, .blockBytes = blockBytes}});
            QCOMPARE(run.counts(),
                     (Counts{.read = 2010, .written = 1000, .filtered = 1000, .skipped = 10, .chunks = 201}));
            COMPARE_TEXT(scratch.read(dailyOutput), "orders=1000\ntotal=1001000\n");
            QCOMPARE(scratch.skips(run).front().line, 201);
        }
    }

    void aTaskletIsCalledUntilItIsFinished() {
        int left = 3;
        Scratch scratch;
        scratch.catalog.tasks.push_back(
            {.name = "count", .help = {}, .options = {}, .plan = [&left](const Options&) {
                 return TaskPlan{.open = [&left](const RunContext&) { return std::make_unique<Countdown>(left); }};
             }});
        scratch.put("jobs/daily.toml", "[[step]]\nname = 's'\ntask = { type = 'count' }");
        QCOMPARE(scratch.run({.dryRun = true}).status, RunStatus::Success);
        QCOMPARE(left, 3);
        QCOMPARE(scratch.run().state, DayState::Done);
        QCOMPARE(left, 0);
    }

    void skipLimits_data() {
        QTest::addColumn<std::string>("key");
        QTest::addColumn<int>("good");
        QTest::addColumn<int>("allowed");
        QTest::newRow("half by default") << std::string() << 5 << 5;
        QTest::newRow("1,000 by default") << std::string() << 5000 << 1000;
        QTest::newRow("none") << std::string("skip_limit = 0") << 5 << 0;
        QTest::newRow("a count over half") << std::string("skip_limit = 10") << 1 << 10;
        QTest::newRow("a share, judged at the end") << std::string("skip_limit = '2.5%'") << 195 << 5;
    }
    void skipLimits() {
        QFETCH(const std::string, key);
        QFETCH(const int, good);
        QFETCH(const int, allowed);
        const Scratch scratch;
        scratch.put("jobs/daily.toml", withStepKey(key));
        scratch.put(dailyInput, orders(good, allowed + 1));
        const Run failed = scratch.run();
        QCOMPARE(failed.status, RunStatus::Failed);
        VERIFY_HOLDS(failed.message, "skip_limit");
        QCOMPARE(std::ssize(scratch.skips(failed)), allowed + 1);
        QVERIFY(!scratch.has(dailyOutput));

        scratch.put(dailyInput, orders(good, allowed));
        QVERIFY(isProcessed(scratch.run().state));
    }

    void aStepOverItsLimitEndsAtThatRecord() {
        for (const size_t blockBytes : {3U, 50U, 4096U}) {
            const Scratch scratch;
            scratch.put("jobs/daily.toml", withStepKey("skip_limit = 2"));
            scratch.put(dailyInput, orders(100, 50));
            QCOMPARE(scratch.run({.tuning = {.blockBytes = blockBytes}}).counts(),
                     (Counts{.read = 6, .written = 3, .skipped = 3}));
        }
    }

    void everySkipIsStoredInOrder() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", withStepKey("skip_limit = '50%'"));
        scratch.put(dailyInput, orders(30'000, 30'000));
        const std::vector<SkippedRecord> skips = scratch.skips(scratch.run());
        QCOMPARE(skips.size(), 30'000U);
        for (int64_t i = 0; i < std::ssize(skips); ++i) {
            QCOMPARE(skips[static_cast<size_t>(i)].line, 2 * (i + 1));
        }
        QCOMPARE(std::ranges::count(scratch.read("logs/daily/errors_20240315.log"), '\n'), 60'003);
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
