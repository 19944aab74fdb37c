#pragma once

#include "engine/expression/query.h"
#include "engine/system/memory_budget.h"

namespace batchdesk {

/// Rows to write. It views columns that last only for the call it is passed to.
struct TableView {
    std::vector<const Column*> columns;
    Rows rows;
};

/// What a query has worked out for some records. The frame owns the columns.
struct Projection {
    /// Those that pass its `where`; nothing if it has none.
    std::optional<Selection> rows;
    std::vector<const Column*> values;
};

/// Rows that cannot be worked out are among the frame's failures.
Projection project(const Query& query, Frame& frame, Rows rows);

/// Gathers the groups of a query that summarises.
class Summary {
public:
    /// `query` and `budget` outlive it.
    Summary(const Query& query, size_t workerCount, MemoryBudget& budget);
    ~Summary();

    /// `values` are a Projection's. Runs on many threads at once, each under its own `worker` number.
    void add(const TableView& values, size_t worker);
    /// Gives the rows in key order, some at a time. Throws Fault if one cannot be worked out.
    void finish(const Scope& scope, const std::function<void(const TableView&)>& sink);

private:
    struct Worker;

    const Query& query_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

} // namespace batchdesk
