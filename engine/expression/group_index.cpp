#include "engine/expression/group_index.h"

namespace batchdesk {

GroupIndex::GroupIndex(std::span<const Type> keyTypes) {
    for (const Type type : keyTypes) {
        if (!columns_.empty()) {
            pairs_.emplace_back(pairColumn_.type());
        }
        columns_.emplace_back(type);
    }
}

void GroupIndex::identify(std::span<const Column* const> keys, std::span<const Row> rows,
                          std::vector<ValueId>& groups) {
    columns_.front().identify(*keys.front(), rows, groups);
    for (size_t k = 1; k < keys.size(); ++k) {
        columns_[k].identify(*keys[k], rows, ids_);
        pairColumn_.reset(rows.size());
        std::ranges::transform(groups, ids_, pairColumn_.values<int64_t>().begin(), pairOf);
        selectAll(pairRows_, rows.size());
        pairs_[k - 1].identify(pairColumn_, pairRows_, groups);
    }
}

size_t GroupIndex::size() const {
    return (pairs_.empty() ? columns_ : pairs_).back().values().size();
}

std::vector<Column> GroupIndex::keys() const {
    std::vector<Column> result(columns_.size());
    Selection leading;
    selectAll(leading, size());
    Selection last(size());
    for (size_t k = pairs_.size(); k > 0; --k) {
        const std::span<const int64_t> pairs = pairs_[k - 1].values().values<int64_t>();
        for (size_t group = 0; group < leading.size(); ++group) {
            last[group] = secondOf(pairs[leading[group]]);
            leading[group] = firstOf(pairs[leading[group]]);
        }
        result[k] = columns_[k].values().gather(last);
    }
    result.front() = columns_.front().values().gather(leading);
    return result;
}

size_t GroupIndex::memory() const {
    size_t bytes = 0;
    for (const auto* indexes : {&columns_, &pairs_}) {
        for (const ValueIndex& index : *indexes) {
            bytes += index.memory();
        }
    }
    return bytes;
}

} // namespace batchdesk
