#pragma once

#include "engine/expression/group_index.h"
#include "engine/expression/query.h"

namespace batchdesk {

/// The groups of a summarising query and their aggregates, for the records that one thread has seen.
class GroupTable {
public:
    /// One row for each group. The table owns the text.
    struct Result {
        std::vector<Column> keys;
        std::vector<Column> calls;
        Selection order;
    };

    /// `query` outlives the table.
    explicit GroupTable(const Query& query);

    void add(std::span<const Column> input, std::span<const Row> rows);
    void merge(const GroupTable& other);
    [[nodiscard]] Result finish() const;

private:
    void identify(std::span<const Column* const> keys, std::span<const Row> rows);

    const Query& query_;
    /// Absent without `group_by`, when there is one group.
    std::optional<GroupIndex> index_;
    std::vector<std::unique_ptr<Accumulator>> accumulators_;
    std::vector<GroupId> groups_;
};

} // namespace batchdesk
