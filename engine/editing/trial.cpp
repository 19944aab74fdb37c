#include "engine/editing/trial.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/pipeline/isolation.h"

#include <numeric>

namespace batchdesk {
namespace {

constexpr size_t mostSkips = 200;

/// Gives the first records of another reader.
class ShortReader final : public Reader {
public:
    ShortReader(std::unique_ptr<Reader> whole, Trial& trial) : whole_(std::move(whole)), trial_(trial) {}

    [[nodiscard]] const Schema& schema() const override { return whole_->schema(); }
    [[nodiscard]] uint64_t inputSize() const override { return 0; }
    [[nodiscard]] std::unique_ptr<Block> makeBlock(const FieldSet& used) const override {
        return whole_->makeBlock(used);
    }
    void parse(Block& block) const override { whole_->parse(block); }
    [[nodiscard]] std::vector<std::string> notes() const override { return whole_->notes(); }

    bool claim(Block& block) override {
        constexpr size_t mostBytes = size_t{4} << 20;
        if (!trial_.isWhole || !whole_->claim(block)) {
            return false;
        }
        trial_.isWhole = bytes_ < mostBytes;
        return trial_.isWhole;
    }

    void confirm(Block& block) override {
        whole_->confirm(block);
        Batch& batch = block.batch;
        bytes_ += batch.text.size();
        if (records_ + batch.recordCount() > triedRecords) {
            trial_.isWhole = false;
            cut(batch, triedRecords - records_);
        }
        records_ += batch.recordCount();
    }

    /// The rows are shown all the same.
    void verify() const override {
        try {
            trial_.isWhole ? whole_->verify() : void();
        } catch (const Fault& fault) {
            trial_.problem = fault.what();
        }
    }

private:
    static void cut(Batch& batch, size_t records) {
        Selection rows;
        size_t skips = 0;
        batch.forEachRecord([&](Origin&, std::optional<Row> row, Skip* skip) {
            if (records > 0) {
                --records;
                rows.resize(rows.size() + (row ? 1 : 0));
                skips += skip != nullptr ? 1 : 0;
            }
        });
        std::iota(rows.begin(), rows.end(), Row{0});
        batch.origins.resize(rows.size());
        batch.skips.erase(batch.skips.begin() + static_cast<ptrdiff_t>(skips), batch.skips.end());
        std::erase_if(batch.selection, [&rows](Row row) { return row >= rows.size(); });
        for (Column& column : batch.columns) {
            if (column.size() > rows.size()) {
                column = column.gather(rows);
            }
        }
    }

    std::unique_ptr<Reader> whole_;
    Trial& trial_;
    size_t records_ = 0;
    size_t bytes_ = 0;
};

/// Only for a step that has one thread, and so encodes in order.
class RowKeeper final : public Writer {
public:
    RowKeeper(Trial& trial, size_t mostRows) : trial_(trial), mostRows_(mostRows) {}

    void encode(const TableView& table, ByteBuffer& /*encoded*/) const override {
        constexpr size_t longestCell = 200;
        trial_.rowCount += std::ssize(table.rows);
        for (const Row row : table.rows.first(std::min(table.rows.size(), mostRows_ - trial_.rows.size()))) {
            std::ranges::transform(
                table.columns, std::back_inserter(trial_.rows.emplace_back()),
                [row](const Column* column) { return excerpt(valueText(*column, row), longestCell); });
        }
    }
    void append(std::string_view /*encoded*/) override {}

private:
    Trial& trial_;
    size_t mostRows_;
};

class SkipKeeper final : public Listener {
public:
    explicit SkipKeeper(Trial& trial) : trial_(trial) {}

    void onSkip(const SkippedRecord& record) override {
        constexpr size_t longestLine = 600;
        if (trial_.skips.size() < mostSkips) {
            trial_.skips.push_back(record);
            trial_.skips.back().raw = excerpt(record.raw, longestLine);
        }
    }

private:
    Trial& trial_;
};

void run(const Step& step, const TrialGround& ground, Trial& trial, const std::function<void(RunContext&)>& prepare) {
    Isolation isolation({.day = ground.day, .runId = 1, .startedAt = systemTime()}, ground.root);
    RunContext& context = isolation.context;
    SkipKeeper skips(trial);
    context.listeners.add(skips);
    context.stop = &ground.stop;
    for (const std::string& file : ground.files) {
        context.step.inputs.push_back({.file = file});
    }
    prepare(context);
    const StepRun result = runStep(step, 0, context);
    trial.counts = result.counts;
    trial.notes = result.notes;
    trial.problem = result.message.empty() ? trial.problem : result.message;
}

} // namespace

Trial tryWhole(const Step& step, const TrialGround& ground) {
    Trial trial;
    run(step, ground, trial, [](RunContext&) {});
    return trial;
}

Trial tryFirstRecords(ChunkPlan plan, const TrialGround& ground, size_t mostRows) {
    Trial trial;
    plan.skipLimit = SkipLimit::unlimited();
    plan.commitsChunks = false;
    plan.reader.open = [&trial, open = plan.reader.open](const RunContext& context) {
        return std::make_unique<ShortReader>(open(context), trial);
    };
    plan.writers.resize(1);
    plan.writers.front().target.reset();
    plan.writers.front().open = [&trial, mostRows](const Schema& schema, const RunContext&, Publication&) {
        constexpr size_t mostCells = 100'000;
        trial.schema = schema;
        return std::make_unique<RowKeeper>(trial, std::min(mostRows, mostCells / std::max<size_t>(schema.size(), 1)));
    };
    run({.name = "preview", .plan = std::move(plan), .retry = {.attempts = 1}}, ground, trial, [](RunContext& context) {
        context.staysOnThisMachine = true;
        context.tuning = {.threads = 1, .blockBytes = size_t{64} * 1024};
    });
    return trial;
}

} // namespace batchdesk
