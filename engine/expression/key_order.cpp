#include "engine/expression/key_order.h"

#include <oneapi/tbb/parallel_sort.h>

#include <algorithm>
#include <bit>

namespace batchdesk {
namespace {

/// A number that orders as the value does, except that some different values get the same one.
using Prefix = absl::uint128;

Prefix prefixOf(std::string_view text) {
    Prefix prefix = 0;
    for (size_t i = 0; i < sizeof prefix; ++i) {
        prefix = (prefix << 8) | (i < text.size() ? static_cast<uint8_t>(text[i]) : 0);
    }
    return prefix;
}

Prefix prefixOf(Wide number) {
    return Prefix(number) ^ (Prefix(1) << 127);
}

Prefix prefixOf(int64_t number) {
    return prefixOf(Wide(number));
}

Prefix prefixOf(double number) {
    const auto bits = std::bit_cast<int64_t>(number);
    return prefixOf(bits < 0 ? bits ^ INT64_MAX : bits);
}

bool comesBefore(std::span<const Column> keys, Row a, Row b) {
    for (const Column& key : keys) {
        const int order = withStorage(key.type(), [&]<class T>(T) {
            const auto rank = [&](Row row) { return std::pair(!key.isNull(row), key.values<T>()[row]); };
            return static_cast<int>(rank(b) < rank(a)) - static_cast<int>(rank(a) < rank(b));
        });
        if (order != 0) {
            return order < 0;
        }
    }
    return false;
}

} // namespace

Selection orderByKeys(std::span<const Column> keys) {
    // Most comparisons are settled by the prefixes, which lie side by side, without a visit to the text.
    const Column& first = keys.front();
    std::vector<std::pair<Prefix, Row>> entries(first.size());
    withStorage(first.type(), [&]<class T>(T) {
        for (Row row = 0; row < entries.size(); ++row) {
            entries[row] = {first.isNull(row) ? 0 : prefixOf(first.values<T>()[row]), row};
        }
    });
    tbb::parallel_sort(entries, [keys](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : comesBefore(keys, a.second, b.second);
    });
    Selection order(entries.size());
    std::ranges::transform(entries, order.begin(), &std::pair<Prefix, Row>::second);
    return order;
}

} // namespace batchdesk
