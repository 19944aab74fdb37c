#include "engine/expression/query_runner.h"

#include "engine/expression/group_table.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

std::vector<const Column*> workOut(std::span<const Formula> formulas, Frame& frame, Rows rows) {
    std::vector<const Column*> columns(formulas.size());
    std::ranges::transform(formulas, columns.begin(), [&](const Formula& formula) { return &formula(frame, rows); });
    return columns;
}

} // namespace

Projection project(const Query& query, Frame& frame, Rows rows) {
    Projection projection;
    if (query.where) {
        rows = projection.rows.emplace(rowsWhere(*query.where, frame, rows));
    }
    projection.values = workOut(query.values, frame, rows);
    return projection;
}

struct Summary::Worker {
    Worker(const Query& query, MemoryBudget& budget)
        : groups(query), memory(budget, phrase("`group_by` and count(distinct …)")) {}

    GroupTable groups;
    MemoryBudget::Share memory;
};

Summary::Summary(const Query& query, size_t workerCount, MemoryBudget& budget) : query_(query), workers_(workerCount) {
    std::ranges::generate(workers_, [&] { return std::make_unique<Worker>(query, budget); });
}

Summary::~Summary() = default;

void Summary::add(const TableView& values, size_t worker) {
    Worker& own = *workers_[worker];
    own.groups.add(values.columns, values.rows);
    own.memory.resize(own.groups.memory());
}

void Summary::finish(const Scope& scope, const std::function<void(const TableView&)>& sink) {
    Worker& first = *workers_.front();
    for (; workers_.size() > 1; workers_.pop_back()) {
        first.groups.merge(workers_.back()->groups);
        first.memory.resize(first.groups.memory());
    }
    const GroupTable::Result groups = first.groups.finish();
    constexpr size_t rowsAtOnce = 2048;
    Selection slice;
    for (Rows rest = groups.order; !rest.empty(); rest = rest.subspan(slice.size())) {
        selectAll(slice, std::min(rowsAtOnce, rest.size()));
        // Scattered rows are fetched much faster a column at a time than by a writer that goes row by row.
        std::vector<Column> gathered(groups.columns.size());
        std::ranges::transform(groups.columns, gathered.begin(),
                               [rows = rest.first(slice.size())](const Column& column) { return column.gather(rows); });
        TextArena arena;
        Frame frame(gathered, slice.size(), scope, arena);
        const TableView table{.columns = workOut(query_.results, frame, slice), .rows = slice};
        if (!frame.failures.empty()) {
            throw Fault(phrase("In the summary, %1 Guard it with `case` or nullif(…).", frame.failures.front().text));
        }
        sink(table);
    }
}

} // namespace batchdesk
