#include "engine/readers/file/block_parser.h"

#include "engine/readers/file/layout.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

namespace batchdesk {

void SplitResult::requireComplete(const std::string& file, int64_t firstLine) const {
    const auto line = firstLine + lines;
    switch (outcome) {
    case Outcome::Complete: return;
    case Outcome::TooDeep: throw Fault(phrase("Line %1 of %2 is over the limit of 100 levels of nesting.", line, file));
    case Outcome::CutShort:
        throw Fault(
            phrase("The document is cut short at or after line %1 of %2: it is never closed. Get the whole file.", line,
                   file));
    default: throw Fault(phrase("Line %1 of %2 is over the limit of 16 MiB for one record.", line, file));
    }
}

SplitResult BlockParser::findRecords(TextWindow& window, Stretch stretch, Batch& batch) {
    batch.skips.clear();
    batch.arena.clear();
    const SplitResult result = split(window, stretch, batch);
    if (result.isComplete()) {
        skipInvalidText(batch, batch.text.substr(stretch.start, result.end - stretch.start), invalidTextReason().text);
        selectAll(batch.selection, batch.rowCount());
        if (layout_.match.pattern) {
            filterUnmatched(batch);
        }
        batch.settleSkips();
    }
    return result;
}

SplitResult BlockParser::parse(TextWindow& window, Stretch stretch, Batch& batch) {
    const SplitResult result = findRecords(window, stretch, batch);
    if (!result.isComplete()) {
        return result;
    }
    batch.columns.resize(std::max(batch.columns.size(), layout_.columns.size()));
    for (size_t index = 0; index < layout_.columns.size(); ++index) {
        const ColumnSpec& spec = layout_.columns[index];
        if (spec.isText() && !spec.required && !used_[index]) {
            continue;
        }
        Column& column = batch.columns[index];
        if (column.type() != spec.field.type) {
            column = Column(spec.field.type);
        }
        column.reset(batch.rowCount());
        if (layout_.isAbsent[index]) {
            std::ranges::fill(column.nullFlags(), 1);
            withStorage(column.type(),
                        [&column]<class T>(T nothing) { std::ranges::fill(column.values<T>(), nothing); });
        } else if (batch.rowCount() > 0) {
            convert(index, batch);
        }
    }
    batch.settleSkips();
    return result;
}

void BlockParser::filterUnmatched(Batch& batch) const {
    // In front of whatever else is wrong with the line, as the first reason stands.
    std::vector<Skip> skips;
    for (Row row = 0; row < batch.rowCount(); ++row) {
        if (!layout_.match.takes(batch.raw(batch.origins[row]))) {
            skips.push_back({.row = row, .isFiltered = true, .origin = batch.origins[row], .reason = {}});
        }
    }
    for (Skip& skip : batch.skips) {
        skip.isFiltered = !layout_.match.takes(batch.raw(skip.origin));
        skips.push_back(std::move(skip));
    }
    batch.skips = std::move(skips);
}

void skipMalformed(Batch& batch, Origin origin, SkipReason reason) {
    batch.skips.push_back(
        {.row = static_cast<Row>(batch.rowCount()), .hasRow = false, .origin = origin, .reason = std::move(reason)});
}

SkipReason invalidTextReason() {
    return {.cause = SkipCause::Encoding,
            .text = phrase("The line has bytes that are not valid text. If many lines do, set `encoding` to the "
                           "file's, such as \"cp949\" or \"windows-1252\".")};
}

} // namespace batchdesk
