#include "engine/history/pruner.h"

#include "engine/history/stored_values.h"
#include "engine/pipeline/skip.h"

namespace batchdesk {

int64_t HistoryPruner::forEachStretch(std::string_view table, std::string_view condition, Instant before,
                                      bool onlyCounts, const std::function<void(int64_t, int64_t)>& prune,
                                      const std::function<void(RunId)>& finish) {
    struct Rows {
        RunId run;
        int64_t count;
        int64_t last;
    };
    std::vector<Rows> runs;
    database_.forEachRow(
        concat("SELECT runs.id, count(*), max(rows.id) FROM runs CROSS JOIN ", table,
               " AS rows ON rows.id >= runs.id << 32 AND rows.id < (runs.id + 1) << 32 WHERE started_at < ? AND "
               "status <> 'RUNNING' AND ",
               condition, " GROUP BY runs.id"),
        [&runs](const sqlite::Row& row) {
            runs.push_back({.run = row.integer(0), .count = row.integer(1), .last = row.integer(2)});
        },
        stored::milliseconds(before));
    int64_t lines = 0;
    for (const Rows& rows : runs) {
        lines += rows.count;
    }
    if (onlyCounts || runs.empty()) {
        return lines;
    }
    database_.execute("PRAGMA secure_delete = ON");
    constexpr int64_t stretch = 20'000;
    auto rows = runs.begin();
    for (int64_t next = 0; rows != runs.end();) {
        // The pause lets a run that is waiting for history have its turn.
        stop_.sleep(std::chrono::milliseconds(next == 0 ? 0 : 25));
        database_.transaction([&] {
            for (const Stopwatch watch; rows != runs.end() && watch.elapsed() < Seconds(0.2);) {
                const int64_t first = std::max(next, rowKey(rows->run, 0));
                next = std::min(first + stretch, rows->last + 1);
                prune(first, next);
                if (next > rows->last) {
                    finish((rows++)->run);
                }
            }
        });
    }
    database_.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    return lines;
}

int64_t HistoryPruner::pruneLogs(Instant before, bool onlyCounts) {
    const auto prune = [this](int64_t first, int64_t end) {
        database_.execute("DELETE FROM log WHERE id >= ? AND id < ?", first, end);
    };
    return forEachStretch("log", "1", before, onlyCounts, prune, [](RunId) {});
}

int64_t HistoryPruner::pruneSkippedText(Instant before, bool onlyCounts) {
    // Rows that were only made shorter would keep their room.
    database_.execute("CREATE TEMP TABLE IF NOT EXISTS kept AS SELECT * FROM skips WHERE 0");
    const auto prune = [this](int64_t first, int64_t end) {
        database_.execute("INSERT INTO kept SELECT id, step, file, line, cause, column_name, ?, x'', records_before "
                          "FROM skips WHERE id >= ? AND id < ?",
                          prunedReason, first, end);
        database_.execute("DELETE FROM skips WHERE id >= ? AND id < ?", first, end);
        database_.execute("INSERT INTO skips SELECT * FROM kept");
        database_.execute("DELETE FROM kept");
    };
    const auto finish = [this](RunId run) {
        // Its warnings and errors repeat the reasons.
        database_.execute("DELETE FROM log WHERE id >= ? AND id < ? AND level <> 'info'", rowKey(run, 0),
                          rowKey(run + 1, 0));
        database_.execute("UPDATE runs SET is_pruned = 1 WHERE id = ?", run);
    };
    return forEachStretch("skips", "NOT is_pruned", before, onlyCounts, prune, finish);
}

} // namespace batchdesk
