#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/job/job_file.h"
#include "engine/readers/text/input_file.h"
#include "tests/readers/serial_csv.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>
#include <oneapi/tbb/global_control.h>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

/// A random layout and a dirty file for it.
class Sample {
public:
    explicit Sample(uint64_t seed) : dice_(seed) {
        dialect = {.delimiter = ",,;\t|"[dice_.below(5)], .quote = dice_.oneIn(5) ? '\'' : '"'};
        for (size_t count = 1 + dice_.below(5); count > 0; --count) {
            const auto kind = dice_.oneIn(2) ? TypeKind::Text : static_cast<TypeKind>(dice_.below(typeNames.size()));
            columns.push_back({.field = {.name = concat('c', count),
                                         .type = {.kind = kind, .scale = kind == TypeKind::Decimal ? 2 : 0}},
                               .required = dice_.oneIn(3)});
            used.push_back(!dice_.oneIn(4));
        }
        // From files in which nearly every line is damaged to those with long clean stretches.
        const size_t rarity = std::array<size_t, 4>{2, 6, 30, 300}[dice_.below(4)];
        const bool mixedLineEnds = dice_.oneIn(3);
        std::string lineEnd = dice_.oneOf({"\n", "\n", "\r\n", "\r"});
        if (dice_.oneIn(2)) {
            header = dice_.several(3, {" \n", ",\r\n"}) + joined(fieldNames(schemaOf(columns)), ",") + "\r\n";
            std::ranges::replace(header, ',', dialect.delimiter);
        }
        for (size_t count = 1 + dice_.below(dice_.oneIn(8) ? 900 : 90); count > 0; --count) {
            text += damaged(record(rarity), rarity);
            lineEnd = mixedLineEnds ? dice_.oneOf({"\n", "\r\n", "\r"}) : lineEnd;
            text += count > 1 || dice_.oneIn(2) || text.empty() ? lineEnd : "";
        }
        for (char& c : text) {
            c = c == ',' ? dialect.delimiter : c;
            c = c == '"' ? dialect.quote : c;
        }
    }

    [[nodiscard]] std::string job() const {
        std::string list;
        for (const ColumnSpec& column : columns) {
            list += concat("{ name = '", column.field.name, "', type = '", column.field.type.name(),
                           "', required = ", column.required ? "true" : "false", " },");
        }
        return concat("[[step]]\nname = 's'\nskip_limit = '100%'\nread = { type = 'csv', path = 'in.csv', decimal_mark "
                      "= '.', skip_bottom = 0, header = ",
                      header.empty() ? "false" : "true", ", delimiter = '", dialect.delimiter,
                      "', quote = ", dialect.quote == '"' ? "'\"'" : "\"'\"", ", columns = [", list, "] }");
    }

    csv::Dialect dialect;
    std::vector<ColumnSpec> columns;
    /// The columns that the writer looks at.
    FieldSet used;
    std::string header;
    std::string text;

private:
    std::string value(TypeKind kind) {
        switch (kind) {
        case TypeKind::Integer: return std::to_string(static_cast<int64_t>(dice_.bits()) >> dice_.below(64));
        case TypeKind::Decimal:
        case TypeKind::Float:
            return std::to_string(dice_.bits() >> (16 + dice_.below(48))) + dice_.oneOf({"", ".5", ".25"});
        case TypeKind::Date: return isoDate(march15 + std::chrono::days(dice_.below(40)));
        case TypeKind::DateTime: return dice_.oneOf({"2024-03-15 09:30:00", "2024-03-15T23:59:59.5"});
        case TypeKind::Boolean: return dice_.oneOf({"true", "N", "1"});
        case TypeKind::Text: break;
        }
        return dice_.several(dice_.oneIn(20) ? 40 : 4, {"a", "Kim", "김", "7", "long enough to matter"});
    }

    std::string record(size_t rarity) {
        std::vector<std::string> fields;
        for (const ColumnSpec& column : columns) {
            std::string field = value(column.field.type.kind);
            if (dice_.oneIn(5)) {
                if (column.field.type.kind == TypeKind::Text) {
                    field += dice_.several(4, {",", "\"\"", "\n", "\r\n", " ", "x", "1"});
                }
                field = concat('"', field, '"');
            }
            if (dice_.oneIn(rarity * 2)) {
                field.insert(0, dice_.several(dice_.oneIn(10) ? 80 : 2, {" "}));
                field += dice_.several(dice_.oneIn(10) ? 80 : 2, {" ", "\t"});
            }
            fields.push_back(field);
        }
        return joined(fields, ",");
    }

    std::string damaged(std::string line, size_t rarity) {
        while (dice_.oneIn(rarity)) {
            const size_t place = dice_.oneIn(3) ? line.size() * dice_.below(2) : dice_.below(line.size() + 1);
            const size_t cut = dice_.oneIn(8) ? line.size() : dice_.below(2);
            line.replace(place, cut,
                         dice_.oneOf({"", "\"", "\"", ",\"", "\",", ",", ",,", "\n", "\r", " ", "x", "\xFF", ",\"\""}));
        }
        return line;
    }

    Dice dice_;
};

std::string skipLine(int64_t line, SkipCause cause, std::string_view column, std::string_view raw) {
    return concat(line, ' ', skipCauseNames.at(static_cast<size_t>(cause)), ' ', column, ' ', printable(raw), '\n');
}

/// What a step gave, in a form that can be compared.
struct Outcome {
    std::string rows;
    std::string skips;
    std::string fingerprint;
    Counts counts;
};

class Recorder final : public Journal {
public:
    explicit Recorder(Outcome& outcome) : outcome_(outcome) {}

    void saveStep(const StepRun& step) override { outcome_.counts = step.counts; }
    void restartStep(const StepRun& /*step*/) override {}
    void saveOutput(const StagedOutput& /*output*/) override {}
    void log(LogLevel /*level*/, std::string /*text*/) override {}
    void saveInputs(std::span<const InputRead> inputs) override {
        outcome_.fingerprint = inputs.front().version.fingerprint;
    }
    void noteProgress(const StepRun& /*step*/) override {}
    void noteSkip(SkippedRecord skip) override {
        outcome_.skips += skipLine(skip.line, skip.reason.cause, skip.reason.column, skip.raw);
    }

private:
    Outcome& outcome_;
};

class RowLister final : public Processor {
public:
    RowLister(std::string& rows, FieldSet used) : rows_(rows), used_(std::move(used)) {}

    [[nodiscard]] Nature nature() const override { return Nature::Ordered; }
    void markUsed(FieldSet& used) const override { used = used_; }
    void process(Batch& batch) override {
        for (const Row row : batch.selection) {
            rows_ += concat(batch.firstLine + batch.origins[row].line, ' ', batch.raw(batch.origins[row]));
            for (size_t i = 0; i < used_.size(); ++i) {
                if (const Column& column = batch.columns[i]; used_[i]) {
                    rows_ += column.isNull(row) ? "<null>" : concat('<', valueText(column, row), '>');
                }
            }
            rows_ += '\n';
        }
    }

private:
    std::string& rows_;
    FieldSet used_;
};

Outcome readInParallel(const Scratch& scratch, const Job& job, const FieldSet& used, Tuning tuning) {
    Outcome outcome;
    Step step = job.steps.front();
    std::get<ChunkPlan>(step.plan).processors.push_back(
        {.open = [&](const Schema&, const RunContext&) { return std::make_unique<RowLister>(outcome.rows, used); }});
    Recorder journal(outcome);
    Listeners listeners({});
    Disk disk;
    const StopFlag stop;
    const Scope scope{.day = {.job = job.name, .date = march15}};
    MemoryBudget memory(0);
    const RunContext context{.scope = scope,
                             .root = scratch.root(),
                             .dryRun = false,
                             .force = false,
                             .onlyOutputs = {},
                             .tuning = tuning,
                             .journal = journal,
                             .listeners = listeners,
                             .disk = disk,
                             .keyMemory = memory,
                             .stop = &stop,
                             .step = {.inputs = {{.file = step.input()->path.expand(scope)}}}};
    const StepRun run = runStep(step, 0, context);
    outcome.rows += run.message;
    return outcome;
}

Outcome expectedOf(const Sample& sample, std::array<int, skipCauseNames.size()>& causesSeen) {
    Outcome outcome;
    for (SerialRecord record : readSerially(sample.text, sample.dialect, sample.columns)) {
        record.line += std::ranges::count(sample.header, '\n');
        ++outcome.counts.read;
        if (record.cause) {
            ++outcome.counts.skipped;
            ++causesSeen.at(static_cast<size_t>(*record.cause));
            outcome.skips += skipLine(record.line, *record.cause, record.badColumn, record.raw);
            continue;
        }
        ++outcome.counts.written;
        outcome.rows += concat(record.line, ' ', record.raw);
        for (size_t i = 0; i < sample.used.size(); ++i) {
            if (sample.used[i]) {
                outcome.rows += record.values[i].empty() ? "<null>" : concat('<', record.values[i], '>');
            }
        }
        outcome.rows += '\n';
    }
    return outcome;
}

/// Empty if they are the same.
std::string difference(const std::string& actual, const std::string& expected) {
    if (actual == expected) {
        return {};
    }
    const auto same = static_cast<size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
    const size_t from = same - std::min<size_t>(same, 60);
    return concat("\n  got:      ", excerpt(actual.substr(from), 200),
                  "\n  expected: ", excerpt(expected.substr(from), 200));
}

/// As it is, with a byte-order mark, or as UTF-16 if it is valid text.
std::string saved(const std::string& text, uint64_t seed) {
    if (const QString decoded = QString::fromStdString(text); seed % 5 == 0 && decoded.toStdString() == text) {
        return "\xFF\xFE" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(decoded)).toStdString();
    }
    return seed % 5 == 1 ? "\xEF\xBB\xBF" + text : text;
}

} // namespace

class ParallelCsvTest : public QObject {
    Q_OBJECT

private slots:
    /// Set BATCHDESK_SEEDS for a longer search.
    void equalsTheSerialReader() {
        // More threads than this machine may have cores.
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 8);
        const auto seeds = static_cast<uint64_t>(std::max(qEnvironmentVariableIntValue("BATCHDESK_SEEDS"), 200));
        const Scratch scratch;
        std::array<int, skipCauseNames.size()> causesSeen{};
        for (uint64_t seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed) {
            const Sample sample(seed);
            scratch.put("in.csv", saved(sample.header + sample.text, seed));
            const Job job = parseJob("sample", sample.job(), "sample.toml", scratch.catalog);
            Outcome expected = expectedOf(sample, causesSeen);
            expected.fingerprint = InputFile(scratch.root(), "in.csv").finish().fingerprint;
            Dice dice(seed);
            forEachSimdTarget([&](const char* target) {
                const size_t tiny = 1 + dice.below(12) + (sample.text.size() / 2000);
                for (const size_t blockBytes :
                     {tiny, size_t{64}, 20 + dice.below(200), 200 + dice.below(3000), Tuning().blockBytes}) {
                    const int64_t chunk = std::array<int64_t, 4>{1, 2, 7, 1000}[dice.below(4)];
                    const size_t threadCount = std::array<size_t, 4>{1, 2, 3, 8}[dice.below(4)];
                    const Outcome actual = readInParallel(
                        scratch, job, sample.used, {.chunk = chunk, .threads = threadCount, .blockBytes = blockBytes});
                    const std::string wrong =
                        difference(actual.skips, expected.skips) + difference(actual.rows, expected.rows);
                    QVERIFY2(wrong.empty(), concat("seed ", seed, ", ", target, ", blocks of ", blockBytes, ", ",
                                                   threadCount, " threads", wrong)
                                                .c_str());
                    expected.counts.chunks = (expected.counts.read + chunk - 1) / chunk;
                    QCOMPARE(actual.counts, expected.counts);
                    QCOMPARE(actual.fingerprint, expected.fingerprint);
                }
            });
        }
        // The samples must go on being dirty in every way.
        for (size_t cause = 0; cause <= static_cast<size_t>(SkipCause::BadValue); ++cause) {
            QVERIFY2(causesSeen.at(cause) > 50, std::string(skipCauseNames.at(cause)).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(ParallelCsvTest)
#include "parallel_csv_test.moc"
