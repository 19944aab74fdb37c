#include "engine/readers/csv/total_line.h"

#include "engine/data/schema.h"
#include "engine/readers/text_window.h"

#include <algorithm>
#include <array>

namespace batchdesk::csv {
namespace {

bool isLabelledTotal(std::string_view record, Dialect dialect) {
    const std::array<char, 4> filler = {dialect.delimiter, dialect.quote, ' ', '\t'};
    record.remove_prefix(std::min(record.find_first_not_of(filler.data(), 0, filler.size()), record.size()));
    const std::string_view label = record.substr(0, record.find_first_of(filler.data(), 0, 2));
    constexpr size_t longestLabel = 40;
    if (label.size() > longestLabel) {
        return false;
    }
    std::string name = comparableName(label);
    if (name.ends_with(':')) {
        name.pop_back();
    }
    constexpr std::array<std::string_view, 6> labels = {"total", "totals", "grandtotal", "sum", "합계", "총계"};
    return std::ranges::find(labels, name) != labels.end();
}

bool restIsBlank(TextSource& text, uint64_t offset, Dialect dialect) {
    std::array<char, 4096> buffer{};
    while (const size_t count = text.read(offset, buffer)) {
        if (!std::ranges::all_of(std::span(buffer).first(count), [dialect](char c) {
                return isLineEnd(c) || c == dialect.delimiter || dialect.isPadding(c);
            })) {
            return false;
        }
        offset += count;
    }
    return true;
}

} // namespace

void skipTotalLine(Batch& batch, Dialect dialect, TextSource& text, uint64_t end) {
    if (batch.selection.empty()) {
        return;
    }
    const Row row = batch.selection.back();
    const bool isLast = row + 1 == batch.rowCount() && (batch.skips.empty() || batch.skips.back().row <= row);
    if (isLast && isLabelledTotal(batch.raw(batch.origins[row]), dialect) && restIsBlank(text, end, dialect)) {
        batch.skipRow(row,
                      {.cause = SkipCause::TotalLine,
                       .text = "The last line is labelled as a total, so counting it would count the others twice."});
        batch.settleSkips();
    }
}

} // namespace batchdesk::csv
