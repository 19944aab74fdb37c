#pragma once

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

namespace batchdesk {

/// Works out each key once, where a projection would be called twice for every comparison.
template <typename Item, typename KeyOf>
void sortByKey(std::vector<Item>& items, const KeyOf& keyOf) {
    using Keyed = std::pair<std::invoke_result_t<const KeyOf&, const Item&>, Item>;
    std::vector<Keyed> keyed;
    keyed.reserve(items.size());
    for (Item& item : items) {
        auto key = keyOf(item);
        keyed.emplace_back(std::move(key), std::move(item));
    }
    std::ranges::sort(keyed, {}, &Keyed::first);
    std::ranges::transform(keyed, items.begin(), [](Keyed& entry) { return std::move(entry.second); });
}

} // namespace batchdesk
