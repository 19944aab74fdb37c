#pragma once

#include "engine/data/column.h"
#include "engine/data/text_arena.h"
#include "engine/expression/formula.h"
#include "engine/pipeline/skip.h"

#include <functional>
#include <optional>

namespace batchdesk {

/// In bytes, whatever it is read from.
constexpr uint32_t longestRecord = 16 * 1024 * 1024;

/// Where a record stands in its batch.
struct Origin {
    /// Offsets into Batch::text.
    uint32_t begin = 0;
    uint32_t end = 0;
    /// Lines after Batch::firstLine.
    uint32_t line = 0;
    /// See RecordPlace.
    uint32_t before = 0;
};

struct Skip {
    /// The record's row or, if it has none, the row of the next record that has.
    Row row = 0;
    /// False for a record that could not be split into columns.
    bool hasRow = true;
    /// The reader's `match` has left it out, so it counts as filtered and has no reason.
    bool isFiltered = false;
    Origin origin;
    SkipReason reason;
};

/// The records of one block of input, as columns. A row that is neither selected nor skipped has been filtered.
struct Batch {
    /// A column that no later stage uses may be left unfilled.
    std::vector<Column> columns;
    /// One for each row.
    std::vector<Origin> origins;
    Selection selection;
    /// In input order after settleSkips().
    std::vector<Skip> skips;

    /// The raw input, which text columns view, unless their text is in `arena`.
    std::string_view text;
    TextArena arena;
    std::string_view file;
    int64_t firstLine = 1;
    /// How far into the input this batch reaches, in the unit of Reader::inputSize().
    uint64_t inputDone = 0;

    /// Where the records stood that fixes have replaced, in order.
    std::vector<Origin> replaced;

    [[nodiscard]] size_t rowCount() const { return origins.size(); }
    /// The rows, and the records that could not be split.
    [[nodiscard]] size_t recordCount() const;
    [[nodiscard]] RecordPlace placeOf(Origin origin) const {
        return {.line = firstLine + origin.line, .before = origin.before};
    }
    [[nodiscard]] std::string_view raw(Origin origin) const {
        return text.substr(origin.begin, origin.end - origin.begin);
    }

    /// The same, but before any fix.
    [[nodiscard]] std::string_view asRead(Origin origin) const;

    /// The row stays selected until settleSkips(). If it is skipped twice, the first reason stands.
    void skipRow(Row row, SkipReason reason) {
        skips.push_back({.row = row, .hasRow = true, .origin = origins[row], .reason = std::move(reason)});
    }
    /// Orders the skips and takes their rows out of the selection.
    void settleSkips();
    /// In input order, once the skips are settled. A record has a row, a skip, or both.
    void forEachRecord(const std::function<void(Origin&, std::optional<Row>, Skip*)>& visit);

    /// Leaves no records, and keeps the memory.
    void clear();
};

/// For working out formulas over the batch, for as long as it keeps its columns.
inline Frame frameOf(Batch& batch, const Scope& scope) {
    return {batch.columns, batch.rowCount(), scope, batch.arena};
}

/// Skips the rows for which a formula has failed, and settles the skips.
void skipFailures(Batch& batch, Frame& frame);

/// Skips the rows that are not valid UTF-8, with that sentence. `text` takes in all of them.
void skipInvalidText(Batch& batch, std::string_view text, std::string_view reason);

} // namespace batchdesk
