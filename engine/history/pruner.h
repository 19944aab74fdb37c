#pragma once

#include "engine/history/store.h"
#include "engine/system/stop_flag.h"

namespace batchdesk {

/// Takes text out of runs that have ended and that started before a given time, so that it is no longer in the file.
/// It holds history only a moment at a time. Failures throw Fault, and a stop WasStopped.
class HistoryPruner {
public:
    /// Both outlive it.
    HistoryPruner(sqlite::Database& database, const StopFlag& stop) : database_(database), stop_(stop) {}

    // These return how many lines they took or, with `onlyCounts`, would take.
    int64_t pruneLogs(Instant before, bool onlyCounts);
    /// Each keeps its place, its cause and its column. The reason goes, as it may quote the line.
    int64_t pruneSkippedText(Instant before, bool onlyCounts);

private:
    /// Calls `prune` for stretches of the rows in `table` of each run that has some.
    int64_t forEachStretch(std::string_view table, std::string_view condition, Instant before, bool onlyCounts,
                           const std::function<void(int64_t first, int64_t end)>& prune,
                           const std::function<void(RunId)>& finish);

    sqlite::Database& database_;
    const StopFlag& stop_;
};

} // namespace batchdesk
