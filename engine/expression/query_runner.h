#pragma once

#include "engine/data/date.h"
#include "engine/expression/query.h"

#include <functional>
#include <memory>

namespace batchdesk {

/// Rows to write. It views columns that last only for the call it is passed to.
struct TableView {
    std::vector<const Column*> columns;
    std::span<const Row> rows;
};

/// Turns records into the rows that a query selects: at once, or at the end if the query summarises.
class QueryRunner {
public:
    using Sink = std::function<void(const TableView&)>;

    QueryRunner(Query query, Date businessDate, size_t workerCount);
    ~QueryRunner();

    [[nodiscard]] const Query& query() const { return query_; }

    /// Runs on many threads at once, each under its own `worker` number.
    void add(std::span<const Column> input, std::span<const Row> rows, size_t worker, const Sink& sink);
    void finish(const Sink& sink);

private:
    struct Worker;

    [[nodiscard]] std::vector<const Column*>
    outputColumns(Worker& worker, size_t rowCount, std::span<const Column> source, std::span<const Column> calls) const;

    Query query_;
    Date businessDate_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

} // namespace batchdesk
