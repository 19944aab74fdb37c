#pragma once

#include "engine/expression/value_index.h"

#include <deque>

namespace batchdesk {

/// Numbers the distinct combinations of one or more key columns from 0.
class GroupIndex {
public:
    explicit GroupIndex(std::span<const Type> keyTypes);

    /// Sets groups[i] to the number of the combination in rows[i].
    void identify(std::span<const Column* const> keys, std::span<const Row> rows, std::vector<ValueId>& groups);

    [[nodiscard]] size_t size() const;
    [[nodiscard]] size_t memory() const;
    /// The key columns, with one row for each group. The index owns their text.
    [[nodiscard]] std::vector<Column> keys() const;

private:
    std::deque<ValueIndex> columns_;
    /// pairs_[k] numbers (the combination of columns 0 to k, the value of column k + 1). Every table thus has
    /// one-word keys, however many columns there are.
    std::deque<ValueIndex> pairs_;
    std::vector<ValueId> ids_;
    Column pairColumn_{Type{.kind = TypeKind::Integer}};
    Selection pairRows_;
};

} // namespace batchdesk
