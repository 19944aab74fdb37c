#pragma once

// The format of history.db, which History reads and HistoryJournal writes.

#include "engine/database/sqlite.h"
#include "engine/pipeline/run.h"

namespace batchdesk {

/// Opens the history in `folder`, creating or upgrading it. Throws Fault if a newer Batchdesk wrote it.
sqlite::Database openHistory(const Path& folder);

/// A skipped record's row id. A run's skips are thus side by side and in order, with no index to keep up, and any
/// page of them is one seek away.
constexpr int64_t skipKey(RunId run, int64_t number) {
    return (run << 32) + number;
}

/// Notes what content a file has while it keeps its stamp, if it has one.
void rememberFingerprint(sqlite::Database& database, const InputVersion& input);

using StopRequestId = int64_t;
StopRequestId lastStopRequest(sqlite::Database& database);
bool stopWasRequested(sqlite::Database& database, const JobDate& day, StopRequestId after);

} // namespace batchdesk
