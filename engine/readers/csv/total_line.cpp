#include "engine/readers/csv/total_line.h"

#include "engine/readers/csv/block_parser.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

namespace batchdesk::csv {
namespace {

bool hasGoodRecordFrom(uint64_t offset, const Layout& layout, TextSource& text) {
    constexpr uint32_t step = 4096;
    BlockParser parser(layout, FieldSet(layout.columns.size()));
    TextWindow window;
    Batch batch;
    while (true) {
        window.load(text, offset, step);
        const SplitResult result = parser.parse(window, {.start = 0, .stop = step}, batch);
        if (result.outcome != SplitResult::Outcome::Complete || !batch.selection.empty()) {
            return true;
        }
        if (result.lines == 0) {
            return false;
        }
        offset += result.end;
    }
}

} // namespace

bool isLabelledTotal(std::string_view record, Dialect dialect) {
    // The label is in the first field that has a letter, wherever the file's order of columns puts that.
    const auto isLetter = [](char c) { return absl::ascii_isalpha(c) || !absl::ascii_isascii(c); };
    const auto firstLetter = static_cast<size_t>(std::ranges::find_if(record, isLetter) - record.begin());
    record.remove_prefix(record.substr(0, firstLetter).rfind(dialect.delimiter) + 1);
    const std::array<char, 3> filler = {dialect.quote, ' ', '\t'};
    record.remove_prefix(std::min(record.find_first_not_of(filler.data(), 0, filler.size()), record.size()));
    const std::array<char, 4> ends = {dialect.delimiter, dialect.quote, ':', '('};
    const std::string_view label = record.substr(0, record.find_first_of(ends.data(), 0, ends.size()));
    constexpr size_t longestLabel = 40;
    if (label.size() > longestLabel) {
        return false;
    }
    constexpr std::array<std::string_view, 6> labels = {"total", "totals", "grandtotal", "sum", "합계", "총계"};
    return std::ranges::find(labels, comparableName(label)) != labels.end();
}

void skipTotalLine(Batch& batch, uint64_t batchOffset, const Layout& layout, TextSource& text) {
    if (batch.selection.empty()) {
        return;
    }
    const Row row = batch.selection.back();
    const Origin origin = batch.origins[row];
    if (isLabelledTotal(batch.raw(origin), layout.dialect) &&
        !hasGoodRecordFrom(batchOffset + origin.end, layout, text)) {
        batch.skipRow(row, totalLineReason());
        batch.settleSkips();
    }
}

} // namespace batchdesk::csv
