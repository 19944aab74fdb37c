#include "engine/history/store.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"
#include "engine/system/disk.h"
#include "engine/system/wait_for_lock.h"

#include <array>

namespace batchdesk {
namespace {

/// Script N takes the format from version N to N + 1. Add to the end; never edit one that users have run.
constexpr std::array<const char*, 1> migrations = {R"(
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    dry_run INTEGER NOT NULL,
    forced INTEGER NOT NULL,
    status TEXT NOT NULL,
    state TEXT NOT NULL,
    started_at INTEGER NOT NULL, -- milliseconds since 1970, UTC
    seconds REAL NOT NULL DEFAULT 0,
    message TEXT NOT NULL DEFAULT '',
    job_version TEXT NOT NULL
);
CREATE INDEX runs_by_day ON runs (job, business_date);
CREATE INDEX runs_under_way ON runs (id) WHERE status = 'RUNNING';

CREATE TABLE steps (
    run_id INTEGER NOT NULL REFERENCES runs,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    read INTEGER NOT NULL,
    written INTEGER NOT NULL,
    filtered INTEGER NOT NULL,
    skipped INTEGER NOT NULL,
    chunks INTEGER NOT NULL,
    seconds REAL NOT NULL,
    read_seconds REAL NOT NULL,
    process_seconds REAL NOT NULL,
    write_seconds REAL NOT NULL,
    progress REAL NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (run_id, position)
) WITHOUT ROWID;
CREATE INDEX steps_publishing ON steps (run_id) WHERE status = 'PUBLISHING';

CREATE TABLE inputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    file TEXT NOT NULL,
    size INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (run_id, step, file)
) WITHOUT ROWID;
CREATE INDEX inputs_by_file ON inputs (file);

CREATE TABLE outputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    position INTEGER NOT NULL,
    file TEXT NOT NULL,
    temporary_name TEXT NOT NULL,
    PRIMARY KEY (run_id, step, position)
) WITHOUT ROWID;
CREATE INDEX outputs_by_file ON outputs (file);

CREATE TABLE skips (
    id INTEGER PRIMARY KEY, -- the run's id times 2^32, plus the skip's number in the run
    step TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    cause TEXT NOT NULL,
    column_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    raw BLOB NOT NULL
);

-- A run or a range obeys those that are made after it starts.
CREATE TABLE stop_requests (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL, -- empty for any date
    requested_at INTEGER NOT NULL
);

-- Only a cache: it saves reading a file again to see whether it has changed.
CREATE TABLE fingerprints (
    file TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL
) WITHOUT ROWID;
)"};

size_t formatVersion(sqlite::Database& database) {
    return static_cast<size_t>(database.integer("PRAGMA user_version"));
}

size_t readableVersion(sqlite::Database& database) {
    try {
        return formatVersion(database);
    } catch (const Fault& fault) {
        throw Fault(concat(fault.what(), " If it is damaged, restore it from a backup. Moving it away starts an empty "
                                         "history, in which dates whose outputs exist count as processed."));
    }
}

std::string journalMode(sqlite::Database& database) {
    std::string mode;
    database.forEachRow("PRAGMA journal_mode", [&mode](const sqlite::Row& row) { mode = row.text(0); });
    return mode;
}

} // namespace

sqlite::Database openHistory(const Path& folder) {
    createFolders(folder);
    const Path file = folder / "history.db";
    sqlite::Database database(file);
    if (readableVersion(database) > migrations.size()) {
        throw Fault(concat(toUtf8(file), " was written by a newer Batchdesk. Upgrade to open this workspace."));
    }
    // WAL needs shared memory, which machines on a network do not have.
    const std::string mode = os::isOnNetworkDrive(folder) ? "delete" : "wal";
    if (formatVersion(database) < migrations.size() || journalMode(database) != mode) {
        // Two processes that change the mode at once would not wait for each other; one would fail.
        const auto lock = waitForLock(folder / "upgrade.lock", std::chrono::minutes(1));
        if (!lock) {
            throw Fault(concat("Another Batchdesk is still upgrading ", toUtf8(file), ". Try again later."));
        }
        database.execute(concat("PRAGMA journal_mode = ", mode));
        database.transaction([&] {
            for (size_t version = formatVersion(database); version < migrations.size(); ++version) {
                database.executeScript(migrations.at(version));
                database.execute(concat("PRAGMA user_version = ", version + 1));
            }
        });
    }
    database.execute("PRAGMA synchronous = FULL");
    return database;
}

void rememberFingerprint(sqlite::Database& database, const InputVersion& input) {
    if (!input.stamp.empty()) {
        database.execute("REPLACE INTO fingerprints VALUES (?, ?, ?)", input.file, input.stamp, input.fingerprint);
    }
}

StopRequestId lastStopRequest(sqlite::Database& database) {
    return database.integer("SELECT max(id) FROM stop_requests");
}

bool stopWasRequested(sqlite::Database& database, const JobDate& day, StopRequestId after) {
    return database.integer("SELECT 1 FROM stop_requests WHERE id > ? AND job = ? AND business_date IN ('', ?) LIMIT 1",
                            after, day.job, isoDate(day.date)) != 0;
}

} // namespace batchdesk
