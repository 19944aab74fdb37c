#include "engine/expression/group_table.h"

#include <algorithm>

namespace batchdesk {
namespace {

void sortBy(const Column& key, Selection& order) {
    withStorage(key.type(), [&]<class T>(T) {
        const std::span<const T> values = key.values<T>();
        std::ranges::stable_sort(order, [&](Row a, Row b) {
            return key.isNull(a) || key.isNull(b) ? !key.isNull(b) : values[a] < values[b];
        });
    });
}

} // namespace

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
    selectAll(result.order, index_ ? index_->size() : 1);
    // Stable sorts, last key first, leave the rows ordered by all of them.
    for (size_t k = result.keys.size(); k > 0; --k) {
        sortBy(result.keys[k - 1], result.order);
    }
    return result;
}

} // namespace batchdesk
