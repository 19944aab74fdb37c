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
    if (label.size() > longestLabel) {
        return false;
    }
    if (const size_t space = label.rfind(' ');
        space != std::string_view::npos && !currencyNamed(label.substr(space + 1)).empty()) {
        label = label.substr(0, space);
    }
    // What spreadsheets and reports write in their languages, without case and spacing.
    constexpr auto labels = std::to_array<std::string_view>(
        {"total",       "totals",         "grandtotal", "subtotal", "totalamount",  "sum",          "summe",  "gesamt",
         "gesamtsumme", "gesamtergebnis", "ergebnis",   "totale",   "totalgénéral", "totalgeneral", "totaal", "합계",
         "총계",        "총합계",         "소계",       "계",       "合計",         "合计",         "総計",   "总计"});
    return label.starts_with("Sum of ") || std::ranges::find(labels, comparableName(label)) != labels.end();
}

void skipTotalLine(Batch& batch, uint64_t offset, const Layout& layout, TextSource& text) {
    std::vector<Skip*> skipped;
    for (Skip& skip : batch.skips) {
        if (!skip.isFiltered && (batch.selection.empty() || skip.row > batch.selection.back()) &&
            layout.isLabelledTotal(batch.raw(skip.origin))) {
            skipped.push_back(&skip);
        }
    }
    const bool lastIsTotal =
        !batch.selection.empty() && layout.isLabelledTotal(batch.raw(batch.origins[batch.selection.back()]));
    if ((!lastIsTotal && skipped.empty()) || hasGoodRecordFrom(offset, layout, text)) {
        return;
    }
    for (Skip* skip : skipped) {
        skip->reason = totalLineReason();
    }
    if (lastIsTotal) {
        batch.skipRow(batch.selection.back(), totalLineReason());
        batch.settleSkips();
    }
}

} // namespace batchdesk
