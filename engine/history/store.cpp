#include "engine/history/store.h"

#include "engine/system/concat.h"
#include "engine/system/disk.h"
#include "engine/system/wait_for_lock.h"

#include <array>

namespace batchdesk {
namespace {

/// Script N takes the format from version N to N + 1. Add to the end; never edit one that users have run.
constexpr std::array<const char*, 5> migrations = {R"(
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
)",
                                                   R"(
ALTER TABLE runs ADD range_position INTEGER NOT NULL DEFAULT 1;
ALTER TABLE runs ADD range_size INTEGER NOT NULL DEFAULT 1;
CREATE INDEX runs_with_problems ON runs (job, started_at) WHERE state NOT IN ('done', 'not_expected');

ALTER TABLE steps ADD over_skip_limit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE steps ADD last_good_line INTEGER NOT NULL DEFAULT 0;

-- The fixes that the step had.
ALTER TABLE inputs ADD fix_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE inputs ADD fix_sum INTEGER NOT NULL DEFAULT 0;

ALTER TABLE stop_requests ADD user TEXT NOT NULL DEFAULT '';
ALTER TABLE stop_requests ADD channel TEXT NOT NULL DEFAULT 'program';
ALTER TABLE stop_requests ADD note TEXT NOT NULL DEFAULT '';

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    action TEXT NOT NULL,
    user TEXT NOT NULL,
    channel TEXT NOT NULL,
    at INTEGER NOT NULL,
    note TEXT NOT NULL,
    run_id INTEGER REFERENCES runs,
    lines INTEGER NOT NULL,
    first_line INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX audit_by_day ON audit (job, business_date);
INSERT INTO audit
    SELECT NULL, job, business_date, iif(dry_run, 'dry_run', iif(forced, 'force', 'run')), '', 'program', started_at,
           '', id, 0, 0, ''
    FROM runs ORDER BY id;

-- What counting the skips would give, which for a million of them takes too long.
CREATE TABLE skip_groups (
    run_id INTEGER NOT NULL REFERENCES runs,
    step TEXT NOT NULL,
    cause TEXT NOT NULL,
    column_name TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (run_id, step, cause, column_name)
) WITHOUT ROWID;
INSERT INTO skip_groups SELECT id >> 32, step, cause, column_name, count(*) FROM skips GROUP BY 1, 2, 3, 4;

CREATE TABLE log (
    id INTEGER PRIMARY KEY, -- as in skips
    at INTEGER NOT NULL,
    level TEXT NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE fixed_inputs (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    step TEXT NOT NULL,
    file TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    run_id INTEGER NOT NULL,
    fix_count INTEGER NOT NULL,
    fix_sum INTEGER NOT NULL,
    changed_at INTEGER NOT NULL
);
CREATE INDEX fixed_inputs_by_day ON fixed_inputs (job, business_date);

-- Rows are only added. Of those for one line, the last counts.
CREATE TABLE fixes (
    input_id INTEGER NOT NULL REFERENCES fixed_inputs,
    line INTEGER NOT NULL,
    audit_id INTEGER NOT NULL REFERENCES audit,
    action TEXT NOT NULL, -- replace, dismiss, or undo for no fix
    text TEXT NOT NULL,
    skip_id INTEGER NOT NULL,
    made_after INTEGER NOT NULL, -- the newest run then
    PRIMARY KEY (input_id, line, audit_id)
) WITHOUT ROWID;
)",
                                                   R"(
ALTER TABLE runs ADD first_attempt INTEGER NOT NULL DEFAULT 0; -- 0 for the run itself
ALTER TABLE runs ADD first_started_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD params TEXT NOT NULL DEFAULT ''; -- a JSON object, or empty
ALTER TABLE runs ADD given_params TEXT NOT NULL DEFAULT '';

ALTER TABLE steps ADD retries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE steps ADD definition TEXT NOT NULL DEFAULT '';
ALTER TABLE steps ADD done_in INTEGER NOT NULL DEFAULT 0; -- the run whose result it kept, or 0
ALTER TABLE steps ADD committed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE steps ADD is_task INTEGER NOT NULL DEFAULT 0;

CREATE TABLE requests (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    step TEXT NOT NULL, -- empty once the job has no such step
    definition TEXT NOT NULL,
    record TEXT NOT NULL,
    request TEXT NOT NULL,
    run_id INTEGER NOT NULL, -- the last that wanted it
    pass INTEGER NOT NULL,
    standing TEXT NOT NULL,
    status INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX requests_by_record ON requests (job, business_date, record);
CREATE INDEX requests_by_request ON requests (job, business_date, request);

CREATE TABLE moves (
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    source TEXT NOT NULL,
    destination TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (job, business_date, source)
) WITHOUT ROWID;
CREATE INDEX moves_by_destination ON moves (destination);

-- The state that a date's hooks last heard of.
CREATE TABLE announcements (
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (job, business_date)
) WITHOUT ROWID;
)",
                                                   R"(
ALTER TABLE steps ADD notes TEXT NOT NULL DEFAULT ''; -- one to a line
ALTER TABLE skips ADD records_before INTEGER NOT NULL DEFAULT 0; -- on its line

CREATE TABLE fixes_by_line AS SELECT * FROM fixes;
DROP TABLE fixes;
CREATE TABLE fixes (
    input_id INTEGER NOT NULL REFERENCES fixed_inputs,
    line INTEGER NOT NULL,
    audit_id INTEGER NOT NULL REFERENCES audit,
    action TEXT NOT NULL, -- replace, dismiss, or undo for no fix
    text TEXT NOT NULL,
    skip_id INTEGER NOT NULL,
    made_after INTEGER NOT NULL, -- the newest run then
    records_before INTEGER NOT NULL,
    PRIMARY KEY (input_id, line, records_before, audit_id)
) WITHOUT ROWID;
INSERT INTO fixes SELECT *, 0 FROM fixes_by_line;
DROP TABLE fixes_by_line;

CREATE INDEX moves_by_date ON moves (business_date);
)",
                                                   R"(
ALTER TABLE runs ADD is_pruned INTEGER NOT NULL DEFAULT 0; -- the text of its skipped lines
ALTER TABLE announcements ADD was_late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE announcements ADD reason TEXT NOT NULL DEFAULT ''; -- with the state not_started

-- A queue. What is over stays for a week, for the window.
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    event TEXT NOT NULL,
    object TEXT NOT NULL, -- JSON
    raised_at INTEGER NOT NULL,
    for_desktop INTEGER NOT NULL,
    next_attempt INTEGER NOT NULL, -- 0 once it is over
    batch INTEGER NOT NULL DEFAULT 0, -- 0 while it waits for the rest of a digest
    attempts INTEGER NOT NULL DEFAULT 0,
    settled TEXT NOT NULL DEFAULT '', -- the keys of destinations, with spaces between
    problem TEXT NOT NULL DEFAULT ''
);
CREATE INDEX alerts_unsent ON alerts (job) WHERE next_attempt > 0;
CREATE INDEX alerts_by_batch ON alerts (batch);

CREATE TABLE schedules (
    job TEXT PRIMARY KEY,
    set_at INTEGER NOT NULL,
    timing TEXT NOT NULL,
    seen_until INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    late_after INTEGER NOT NULL,
    arrivals TEXT NOT NULL,
    blind_since INTEGER NOT NULL,
    complained_at INTEGER NOT NULL,
    is_paused INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE due_dates (
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    slot INTEGER NOT NULL, -- 0 if it runs only because its file is there
    noted_at INTEGER NOT NULL,
    PRIMARY KEY (job, business_date)
) WITHOUT ROWID;

CREATE TABLE seen_files (
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    stamp TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    are_gone INTEGER NOT NULL,
    PRIMARY KEY (job, business_date)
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

} // namespace batchdesk
