#include "engine/expression/group_table.h"

#include "engine/expression/key_order.h"

#include <algorithm>

namespace batchdesk {

GroupTable::GroupTable(const Query& query) : query_(query) {
    if (!query.keyTypes.empty()) {
        index_.emplace(query.keyTypes);
    }
    for (const Query::Call& call : query.calls) {
        accumulators_.push_back(makeAccumulator(call.aggregate, call.argumentType));
        accumulators_.back()->grow(index_ ? 0 : 1);
    }
}

void GroupTable::identify(std::span<const Column* const> keys, std::span<const Row> rows) {
    if (index_) {
        index_->identify(keys, rows, groups_);
        for (const auto& accumulator : accumulators_) {
            accumulator->grow(index_->size());
        }
    }
}

void GroupTable::add(std::span<const Column* const> values, std::span<const Row> rows) {
    if (rows.empty()) {
        return;
    }
    identify(values.first(query_.keyTypes.size()), rows);
    for (size_t i = 0; i < accumulators_.size(); ++i) {
        const std::optional<size_t> argument = query_.calls[i].argument;
        accumulators_[i]->add(argument ? values[*argument] : nullptr, rows, groups_);
    }
}

void GroupTable::merge(const GroupTable& other) {
    constexpr std::array<GroupId, 1> onlyGroup = {0};
    if (other.index_) {
        const std::vector<Column> theirKeys = other.index_->keys();
        std::vector<const Column*> keys(theirKeys.size());
        std::ranges::transform(theirKeys, keys.begin(), [](const Column& key) { return &key; });
        Selection all;
        selectAll(all, other.index_->size());
        identify(keys, all);
    }
    for (size_t i = 0; i < accumulators_.size(); ++i) {
        accumulators_[i]->merge(*other.accumulators_[i], index_ ? std::span<const GroupId>(groups_) : onlyGroup);
    }
}

GroupTable::Result GroupTable::finish() const {
    Result result;
    if (index_) {
        result.columns = index_->keys();
    }
    result.order = index_ ? orderByKeys(result.columns) : Selection{0};
    for (size_t i = 0; i < accumulators_.size(); ++i) {
        accumulators_[i]->finish(result.columns.emplace_back(query_.calls[i].resultType));
    }
    return result;
}

size_t GroupTable::memory() const {
    size_t bytes = index_ ? index_->memory() : 0;
    for (const auto& accumulator : accumulators_) {
        bytes += accumulator->memory();
    }
    return bytes;
}

} // namespace batchdesk
