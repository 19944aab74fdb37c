#include "engine/options/suggestion.h"

#include "engine/data/schema.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace batchdesk {
namespace {

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), size_t{0});
    for (const char c : a) {
        size_t diagonal = costs[0]++;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t replaced = diagonal + (c == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(costs[j], std::min({replaced, costs[j] + 1, costs[j - 1] + 1}));
        }
    }
    return costs.back();
}

} // namespace

std::string suggestion(std::string_view wrong, std::span<const std::string> valid) {
    if (valid.empty()) {
        return phrase("There are none to choose from.");
    }
    const std::string typed = comparableName(wrong);
    const auto distance = [&](const std::string& name) {
        const std::string known = comparableName(name);
        return typed.size() > 2 && known.starts_with(typed) ? 1 : editDistance(typed, known);
    };
    const std::string& nearest = *std::ranges::min_element(valid, {}, distance);
    if (distance(nearest) <= std::min<size_t>(2, typed.size() / 2)) {
        return phrase("Did you mean `%1`?", nearest);
    }
    constexpr size_t mostListed = 40;
    return valid.size() > mostListed ? phrase("Choose from: %1, …", joined(valid.first(mostListed)))
                                     : phrase("Choose from: %1.", joined(valid));
}

} // namespace batchdesk
