#pragma once

// The format of history.db, which History reads and HistoryJournal writes.

#include "engine/database/sqlite.h"
#include "engine/pipeline/run.h"

namespace batchdesk {

/// Opens the history in `folder`, creating or upgrading it. Throws Fault if a newer Batchdesk wrote it.
sqlite::Database openHistory(const Path& folder);

/// The row id of a skipped record or a line of a log. A run's rows are thus side by side and in order, with no index
/// to keep up, and any page of them is one seek away.
constexpr int64_t rowKey(RunId run, int64_t number) {
    return (run << 32) + number;
}

constexpr RunId runOf(int64_t key) {
    return key >> 32;
}

/// Notes what content a file has while it keeps its stamp, if it has one.
void rememberFingerprint(sqlite::Database& database, const InputVersion& input);

using StopRequestId = int64_t;

} // namespace batchdesk
