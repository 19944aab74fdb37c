#include "engine/pipeline/batch.h"

#include <algorithm>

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

void Batch::clear() {
    origins.clear();
    selection.clear();
    skips.clear();
    arena.clear();
}

} // namespace batchdesk
