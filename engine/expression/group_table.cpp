#include "engine/expression/group_table.h"

#include "engine/expression/key_order.h"

#include <algorithm>

namespace batchdesk {

GroupTable::GroupTable(const Query& query) : query_(query) {
    if (!query.keys.empty()) {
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

void GroupTable::add(std::span<const Column> input, std::span<const Row> rows) {
    if (rows.empty()) {
        return;
    }
    std::vector<const Column*> keys(query_.keys.size());
    std::ranges::transform(query_.keys, keys.begin(), [input](size_t key) { return &input[key]; });
    identify(keys, rows);
    for (size_t i = 0; i < accumulators_.size(); ++i) {
        const std::optional<size_t> argument = query_.calls[i].argument;
        accumulators_[i]->add(argument ? &input[*argument] : nullptr, rows, groups_);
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
        result.keys = index_->keys();
    }
    for (size_t i = 0; i < accumulators_.size(); ++i) {
        accumulators_[i]->finish(result.calls.emplace_back(query_.calls[i].resultType));
    }
    result.order = index_ ? orderByKeys(result.keys) : Selection{0};
    return result;
}

} // namespace batchdesk
