#include "engine/expression/binder.h"
#include "engine/expression/row_keys.h"
#include "engine/processors/kinds.h"

#include <absl/container/flat_hash_set.h>

namespace batchdesk {
namespace {

class Dedupe final : public Processor {
public:
    Dedupe(std::vector<size_t> key, MemoryBudget& budget) : key_(std::move(key)), memory_(budget, "`dedupe`") {}

    [[nodiscard]] Nature nature() const override { return Nature::Ordered; }

    void markUsed(FieldSet& used) const override {
        for (const size_t column : key_) {
            used[column] = true;
        }
    }

    void process(Batch& batch) override {
        // A table too large for the cache makes every lookup wait for memory, unless it is asked for in advance.
        constexpr size_t lookAhead = 16;
        RowKeys keys(batch.columns, key_);
        Selection& rows = batch.selection;
        size_t kept = 0;
        for (size_t i = 0; i < rows.size(); ++i) {
            if (keys.areWords() && i + lookAhead < rows.size()) {
                words_.prefetch(keys.word(rows[i + lookAhead]));
            }
            const Row row = rows[i];
            rows[kept] = row;
            kept += keys.nullCount(row) == key_.size() || isNew(keys, row) ? 1 : 0;
        }
        rows.resize(kept);
        memory_.resize(memoryOf(words_) + memoryOf(texts_) + arena_.size());
    }

private:
    bool isNew(RowKeys& keys, Row row) {
        if (keys.areWords()) {
            return words_.insert(keys.word(row)).second;
        }
        const size_t before = texts_.size();
        const absl::string_view bytes = keys.bytes(row);
        texts_.lazy_emplace(bytes, [&](const auto& construct) {
            construct(arena_.keep({bytes.data(), bytes.size()}).data(), bytes.size());
        });
        return texts_.size() > before;
    }

    std::vector<size_t> key_;
    absl::flat_hash_set<int64_t> words_;
    absl::flat_hash_set<absl::string_view> texts_;
    TextArena arena_;
    MemoryBudget::Share memory_;
};

ProcessorPlan plan(const Options& options) {
    const std::vector<PlacedText> key = options.texts("key");
    return {.transform =
                [key](const Schema& input) {
                    requireFields(input, key);
                    return input;
                },
            .open =
                [key](const Schema& input, const RunContext& context) {
                    return std::make_unique<Dedupe>(requireFields(input, key), context.keyMemory);
                }};
}

} // namespace

Kind<ProcessorPlan> dedupeKind() {
    return {.name = "dedupe",
            .help = "Keeps the first record with each key, and filters the later ones. A record whose key is wholly "
                    "empty repeats nothing, and is kept.",
            .options = {{.name = "key",
                         .type = OptionType::TextList,
                         .help = "The columns that make records the same.",
                         .required = true}},
            .plan = plan};
}

} // namespace batchdesk
