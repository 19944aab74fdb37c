#include "engine/expression/binder.h"
#include "engine/expression/row_keys.h"
#include "engine/processors/kinds.h"

#include <absl/container/flat_hash_set.h>

namespace batchdesk {
namespace {

/// With its hash beside it, a table can grow and tell most keys apart without fetching their bytes.
struct HashedText {
    struct Hash {
        size_t operator()(const HashedText& text) const { return absl::HashOf(text.hash); }
    };

    const char* bytes;
    uint32_t size;
    uint32_t hash;

    [[nodiscard]] std::string_view view() const { return {bytes, size}; }
    bool operator==(const HashedText& other) const { return hash == other.hash && view() == other.view(); }
};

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
        RowKeys keys(batch.columns, key_);
        if (keys.areWords()) {
            keepFirsts(
                batch.selection, keys, words_, [&](size_t i) { return keys.word(batch.selection[i]); },
                std::identity());
        } else {
            const std::vector<HashedText> texts = hashedKeys(batch, keys);
            keepFirsts(
                batch.selection, keys, texts_, [&](size_t i) { return texts[i]; },
                [this](HashedText text) {
                    text.bytes = arena_.keep(text.view()).data();
                    return text;
                });
        }
        memory_.resize(memoryOf(words_) + memoryOf(texts_) + arena_.size());
    }

private:
    static std::vector<HashedText> hashedKeys(Batch& batch, RowKeys& keys) {
        std::vector<HashedText> texts;
        texts.reserve(batch.selection.size());
        for (const Row row : batch.selection) {
            const absl::string_view bytes = keys.nullCount(row) < keys.width() ? keys.bytes(row) : "";
            texts.push_back({.bytes = batch.arena.keep({bytes.data(), bytes.size()}).data(),
                             .size = static_cast<uint32_t>(bytes.size()),
                             .hash = static_cast<uint32_t>(absl::HashOf(bytes))});
        }
        return texts;
    }

    /// `keyAt` takes a position in `rows`, and `keep` gives a key that outlasts the batch.
    static void keepFirsts(Selection& rows, const RowKeys& keys, auto& seen, const auto& keyAt, const auto& keep) {
        // A table too large for the cache makes every lookup wait for memory, unless it is asked for in advance.
        constexpr size_t lookAhead = 16;
        size_t kept = 0;
        for (size_t i = 0; i < rows.size(); ++i) {
            seen.prefetch(keyAt(std::min(i + lookAhead, rows.size() - 1)));
            bool isNew = keys.nullCount(rows[i]) == keys.width();
            if (!isNew) {
                const auto key = keyAt(i);
                seen.lazy_emplace(key, [&](const auto& construct) {
                    construct(keep(key));
                    isNew = true;
                });
            }
            rows[kept] = rows[i];
            kept += isNew ? 1 : 0;
        }
        rows.resize(kept);
    }

    std::vector<size_t> key_;
    absl::flat_hash_set<int64_t> words_;
    absl::flat_hash_set<HashedText, HashedText::Hash> texts_;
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
            .title = "Remove duplicates",
            .help = "Keeps the first record with each key, and filters the later ones. A record whose key is wholly "
                    "empty repeats nothing, and is kept.",
            .options = {{.name = "key",
                         .type = OptionType::TextList,
                         .help = "The columns that make records the same.",
                         .required = true,
                         .look = {.label = "Key columns", .meaning = Meaning::Column}}},
            .plan = plan};
}

} // namespace batchdesk
