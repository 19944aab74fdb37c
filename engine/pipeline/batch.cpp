#include "engine/pipeline/batch.h"

#include "engine/data/utf8.h"

#include <algorithm>
#include <utility>

namespace batchdesk {

void Batch::settleSkips() {
    std::ranges::stable_sort(skips, {}, [](const Skip& skip) { return std::pair(skip.row, skip.hasRow); });
    const auto repeats =
        std::ranges::unique(skips, [](const Skip& a, const Skip& b) { return a.hasRow && b.hasRow && a.row == b.row; });
    skips.erase(repeats.begin(), repeats.end());

    auto kept = selection.begin();
    auto next = selection.begin();
    const auto keepUpTo = [&](Selection::iterator end) { kept = kept == next ? end : std::move(next, end, kept); };
    for (const Skip& skip : skips) {
        const auto found = skip.hasRow ? std::lower_bound(next, selection.end(), skip.row) : selection.end();
        if (found != selection.end() && *found == skip.row) {
            keepUpTo(found);
            next = found + 1;
        }
    }
    keepUpTo(selection.end());
    selection.erase(kept, selection.end());
}

std::string_view Batch::asRead(Origin origin) const {
    const auto found =
        std::ranges::lower_bound(replaced, placeOf(origin), {}, [this](Origin any) { return placeOf(any); });
    return raw(found != replaced.end() && placeOf(*found) == placeOf(origin) ? *found : origin);
}

size_t Batch::recordCount() const {
    return rowCount() + static_cast<size_t>(std::ranges::count(skips, false, &Skip::hasRow));
}

void Batch::forEachRecord(const std::function<void(Origin&, std::optional<Row>, Skip*)>& visit) {
    Row row = 0;
    for (Skip& skip : skips) {
        for (; row < skip.row; ++row) {
            visit(origins[row], row, nullptr);
        }
        visit(skip.origin, skip.hasRow ? std::optional(row++) : std::nullopt, &skip);
    }
    for (; row < rowCount(); ++row) {
        visit(origins[row], row, nullptr);
    }
}

void Batch::clear() {
    origins.clear();
    selection.clear();
    skips.clear();
    arena.clear();
}

void skipFailures(Batch& batch, Frame& frame) {
    if (!frame.failures.empty()) {
        for (Failure& failure : std::exchange(frame.failures, {})) {
            batch.skipRow(failure.row, {.cause = SkipCause::Calculation, .text = std::move(failure.text)});
        }
        batch.settleSkips();
    }
}

void skipInvalidText(Batch& batch, std::string_view text, std::string_view reason) {
    if (isValidUtf8(text)) {
        return;
    }
    for (Row row = 0; row < batch.rowCount(); ++row) {
        if (!isValidUtf8(batch.raw(batch.origins[row]))) {
            batch.skipRow(row, {.cause = SkipCause::Encoding, .text = std::string(reason)});
        }
    }
}

} // namespace batchdesk
