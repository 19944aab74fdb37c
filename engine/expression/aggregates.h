#pragma once

#include "engine/data/column.h"

#include <memory>
#include <optional>

namespace batchdesk {

enum class Aggregate : uint8_t { Count, CountDistinct, Sum, Min, Max, Average };

using GroupId = uint32_t;

/// The running state of one aggregate for every group. One thread uses it at a time.
class Accumulator {
public:
    virtual ~Accumulator() = default;

    /// Called before add(), merge() or finish() meets a new group.
    virtual void grow(size_t groupCount) = 0;
    /// rows[i] belongs to groups[i], or to group 0 if `groups` is empty. `values` is null for count(*).
    virtual void add(const Column* values, std::span<const Row> rows, std::span<const GroupId> groups) = 0;
    /// Takes in another accumulator of the same aggregate, whose group g is groups[g] here.
    virtual void merge(const Accumulator& other, std::span<const GroupId> groups) = 0;
    /// Appends one row for each group. The accumulator owns the text.
    virtual void finish(Column& results) const = 0;
    [[nodiscard]] virtual size_t memory() const = 0;
};

/// Nothing if the aggregate does not take that type.
std::optional<Type> aggregateType(Aggregate aggregate, Type argument);

std::unique_ptr<Accumulator> makeAccumulator(Aggregate aggregate, Type argument);

} // namespace batchdesk
