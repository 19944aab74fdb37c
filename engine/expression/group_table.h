#pragma once

#include "engine/expression/group_index.h"
#include "engine/expression/query.h"

namespace batchdesk {

/// The groups of a summarising query and their aggregates, for the records that one thread has seen.
class GroupTable {
public:
    /// One row for each group. The table owns the text.
    struct Result {
        /// The keys, and then the calls.
        std::vector<Column> columns;
        Selection order;
    };

    /// `query` outlives the table.
    explicit GroupTable(const Query& query);

    /// `values` are the query's.
    void add(std::span<const Column* const> values, std::span<const Row> rows);
    void merge(const GroupTable& other);
    [[nodiscard]] Result finish() const;
    [[nodiscard]] size_t memory() const;

private:
    void identify(std::span<const Column* const> keys, std::span<const Row> rows);

    const Query& query_;
    /// Absent without `group_by`, when there is one group.
    std::optional<GroupIndex> index_;
    std::vector<std::unique_ptr<Accumulator>> accumulators_;
    std::vector<GroupId> groups_;
};

} // namespace batchdesk
