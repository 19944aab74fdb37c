#pragma once

#include "engine/data/column.h"
#include "engine/data/text_arena.h"
#include "engine/system/memory_budget.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/string_view.h>

#include <optional>

namespace batchdesk {

using ValueId = uint32_t;

/// Numbers the distinct values of a column from 0, in the order they are first seen. Null is a value too.
class ValueIndex {
public:
    explicit ValueIndex(Type type) : values_(type) {}

    /// Sets ids[i] to the number of the value in rows[i].
    void identify(const Column& column, std::span<const Row> rows, std::vector<ValueId>& ids);

    /// Each value at the row of its number. The index owns the text.
    [[nodiscard]] const Column& values() const { return values_; }
    [[nodiscard]] size_t memory() const {
        return memoryOf(byWord_) + memoryOf(byTwoWords_) + memoryOf(byText_) + values_.memory() + arena_.size();
    }

private:
    /// Calls `action` with the table that would hold the value, and the value's key in it.
    template <class T>
    decltype(auto) withKey(T value, const auto& action);
    template <class T>
    ValueId add(T value);
    ValueId nullId();

    // Short text is packed into its key, which saves following a pointer to compare it.
    absl::flat_hash_map<uint64_t, ValueId> byWord_;
    absl::flat_hash_map<std::pair<uint64_t, uint64_t>, ValueId> byTwoWords_;
    absl::flat_hash_map<absl::string_view, ValueId> byText_;
    std::optional<ValueId> nullId_;
    Column values_;
    TextArena arena_;
};

/// Two ids as one key.
constexpr int64_t pairOf(ValueId first, ValueId second) {
    return static_cast<int64_t>((uint64_t{first} << 32) | second);
}
constexpr ValueId firstOf(int64_t pair) {
    return static_cast<ValueId>(static_cast<uint64_t>(pair) >> 32);
}
constexpr ValueId secondOf(int64_t pair) {
    return static_cast<ValueId>(pair);
}

} // namespace batchdesk
