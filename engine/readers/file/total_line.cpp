#include "engine/readers/file/total_line.h"

#include "engine/system/concat.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

namespace batchdesk {
namespace {

bool hasGoodRecordFrom(uint64_t offset, const Layout& layout, TextSource& text) {
    constexpr uint32_t step = 4096;
    const std::unique_ptr<BlockParser> parser = layout.makeParser(FieldSet(layout.columns.size()));
    TextWindow window;
    Batch batch;
    // A stream keeps all that is read ahead. Past this, the line is taken for a total.
    for (const uint64_t furthest = offset + longestRecord; offset < furthest;) {
        window.load(text, offset, step);
        const SplitResult result = parser->parse(window, {.start = 0, .stop = step}, batch);
        if (!result.isComplete() || !batch.selection.empty()) {
            return true;
        }
        offset = result.lines == 0 ? furthest : offset + result.end;
    }
    return false;
}

} // namespace

bool hasTotalLabel(std::string_view record, std::string_view separators) {
    const auto isLetter = [](char c) { return absl::ascii_isalpha(c) || !absl::ascii_isascii(c); };
    const auto firstLetter = static_cast<size_t>(std::ranges::find_if(record, isLetter) - record.begin());
    record.remove_prefix(record.substr(0, firstLetter).find_last_of(separators) + 1);
    record.remove_prefix(std::min(record.find_first_not_of("\"' \t"), record.size()));
    std::string_view label = record.substr(0, record.find_first_of(concat(separators, "\"':(")));
    label = label.substr(0, label.find_last_not_of(' ') + 1);
    constexpr size_t longestLabel = 40;
    constexpr std::array<std::string_view, 9> labels = {"total",  "totals", "grandtotal", "sum", "summe",
                                                        "gesamt", "totale", "합계",       "총계"};
    return label.size() <= longestLabel && std::ranges::find(labels, comparableName(label)) != labels.end();
}

void skipTotalLine(Batch& batch, uint64_t batchOffset, const Layout& layout, TextSource& text) {
    const auto isTotal = [&](Origin origin) {
        return layout.isLabelledTotal(batch.raw(origin)) && !hasGoodRecordFrom(batchOffset + origin.end, layout, text);
    };
    // Only the last few can be, and a block may have thousands of skips.
    constexpr size_t mostFooterLines = 20;
    for (Skip& skip : std::span(batch.skips).last(std::min(batch.skips.size(), mostFooterLines))) {
        if (!skip.isFiltered && (batch.selection.empty() || skip.row > batch.selection.back()) &&
            isTotal(skip.origin)) {
            skip.reason = totalLineReason();
        }
    }
    if (!batch.selection.empty() && isTotal(batch.origins[batch.selection.back()])) {
        batch.skipRow(batch.selection.back(), totalLineReason());
        batch.settleSkips();
    }
}

} // namespace batchdesk
