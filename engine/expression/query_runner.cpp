#include "engine/expression/query_runner.h"

#include "engine/expression/group_table.h"

#include <algorithm>

namespace batchdesk {

struct QueryRunner::Worker {
    explicit Worker(const Query& query) : groups(query) {}

    GroupTable groups;
    Column businessDate{Type{.kind = TypeKind::Date}};
};

QueryRunner::QueryRunner(Query query, Date businessDate, size_t workerCount)
    : query_(std::move(query)), businessDate_(businessDate), workers_(workerCount) {
    std::ranges::generate(workers_, [this] { return std::make_unique<Worker>(query_); });
}

QueryRunner::~QueryRunner() = default;

void QueryRunner::add(std::span<const Column> input, std::span<const Row> rows, size_t worker, const Sink& sink) {
    if (query_.summarises()) {
        workers_[worker]->groups.add(input, rows);
    } else if (!rows.empty()) {
        sink({.columns = outputColumns(*workers_[worker], size_t{rows.back()} + 1, input, {}), .rows = rows});
    }
}

void QueryRunner::finish(const Sink& sink) {
    if (!query_.summarises()) {
        return;
    }
    Worker& first = *workers_.front();
    for (; workers_.size() > 1; workers_.pop_back()) {
        first.groups.merge(workers_.back()->groups);
    }
    const GroupTable::Result result = first.groups.finish();
    constexpr size_t rowsAtOnce = 2048;
    Selection slice;
    for (std::span<const Row> rest = result.order; !rest.empty(); rest = rest.subspan(slice.size())) {
        selectAll(slice, std::min(rowsAtOnce, rest.size()));
        // Scattered rows are fetched much faster a column at a time than by a writer that goes row by row.
        const auto gathered = [rows = rest.first(slice.size())](std::span<const Column> columns) {
            std::vector<Column> parts(columns.size());
            std::ranges::transform(columns, parts.begin(),
                                   [rows](const Column& column) { return column.gather(rows); });
            return parts;
        };
        sink({.columns = outputColumns(first, slice.size(), gathered(result.keys), gathered(result.calls)),
              .rows = slice});
    }
}

std::vector<const Column*> QueryRunner::outputColumns(Worker& worker, size_t rowCount, std::span<const Column> source,
                                                      std::span<const Column> calls) const {
    std::vector<const Column*> columns;
    for (const Query::Output& output : query_.outputs) {
        switch (output.from) {
        case Query::Output::From::Input:
        case Query::Output::From::Key: columns.push_back(&source[output.index]); break;
        case Query::Output::From::Call: columns.push_back(&calls[output.index]); break;
        case Query::Output::From::BusinessDate:
            while (worker.businessDate.size() < rowCount) {
                worker.businessDate.append(dayNumber(businessDate_));
            }
            columns.push_back(&worker.businessDate);
        }
    }
    return columns;
}

} // namespace batchdesk
