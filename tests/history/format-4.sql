-- A history as format 4 stored it: the daily job, whose hooks have heard of its skips, with a fix that is not applied yet.
BEGIN TRANSACTION;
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
, range_position INTEGER NOT NULL DEFAULT 1, range_size INTEGER NOT NULL DEFAULT 1, first_attempt INTEGER NOT NULL DEFAULT 0, first_started_at INTEGER NOT NULL DEFAULT 0, params TEXT NOT NULL DEFAULT '', given_params TEXT NOT NULL DEFAULT '');
INSERT INTO runs VALUES(1,'daily','2024-03-15',0,0,'COMPLETED_WITH_ERRORS','done_with_skips',1799070623706,0.011419376000000000179,'','46f25cc33a08ba579a9ba52bc65a9cec932f3751695ae4406b6f0595311be7cf',1,1,0,1799070623706,'','');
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
    message TEXT NOT NULL, over_skip_limit INTEGER NOT NULL DEFAULT 0, last_good_line INTEGER NOT NULL DEFAULT 0, retries INTEGER NOT NULL DEFAULT 0, definition TEXT NOT NULL DEFAULT '', done_in INTEGER NOT NULL DEFAULT 0, committed INTEGER NOT NULL DEFAULT 0, is_task INTEGER NOT NULL DEFAULT 0, notes TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (run_id, position)
) WITHOUT ROWID;
INSERT INTO steps VALUES(1,0,'summarise','COMPLETED',5,3,0,2,1,0.0082323290000000000354,0.00026331299999999999107,0.0,0.00167082800000000007,1.0,'',0,5,0,'683eb75e260fc1a8386bbbd9aff8a7ea',0,0,0,'Settled from the file: separated by commas.');
CREATE TABLE inputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    file TEXT NOT NULL,
    size INTEGER NOT NULL,
    fingerprint TEXT NOT NULL, fix_count INTEGER NOT NULL DEFAULT 0, fix_sum INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run_id, step, file)
) WITHOUT ROWID;
INSERT INTO inputs VALUES(1,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4',0,0);
CREATE TABLE outputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    position INTEGER NOT NULL,
    file TEXT NOT NULL,
    temporary_name TEXT NOT NULL,
    PRIMARY KEY (run_id, step, position)
) WITHOUT ROWID;
INSERT INTO outputs VALUES(1,0,0,'output/summary_20240315.txt','.batchdesk-9230553748438263843.tmp');
CREATE TABLE skips (
    id INTEGER PRIMARY KEY, -- the run's id times 2^32, plus the skip's number in the run
    step TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    cause TEXT NOT NULL,
    column_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    raw BLOB NOT NULL
, records_before INTEGER NOT NULL DEFAULT 0);
INSERT INTO skips VALUES(4294967296,'summarise','input/orders_20240315.csv',3,'field_count','','The line has 1 field instead of 3. See `delimiter` or, if it is no record, `match`.',X'62726f6b656e206c696e65',0);
INSERT INTO skips VALUES(4294967297,'summarise','input/orders_20240315.csv',4,'bad_value','amount','amount "abc" is not a whole number such as 1234.',X'6f332c5061726b2c616263',0);
CREATE TABLE stop_requests (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL, -- empty for any date
    requested_at INTEGER NOT NULL
, user TEXT NOT NULL DEFAULT '', channel TEXT NOT NULL DEFAULT 'program', note TEXT NOT NULL DEFAULT '');
CREATE TABLE fingerprints (
    file TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL
) WITHOUT ROWID;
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
INSERT INTO audit VALUES(1,'daily','2024-03-15','run','kim','command_line',1799070623707,'',1,0,0,'');
INSERT INTO audit VALUES(2,'daily','2024-03-15','replace','kim','command_line',1799070623757,'per the store',1,1,4,'o3,Park,500');
CREATE TABLE skip_groups (
    run_id INTEGER NOT NULL REFERENCES runs,
    step TEXT NOT NULL,
    cause TEXT NOT NULL,
    column_name TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (run_id, step, cause, column_name)
) WITHOUT ROWID;
INSERT INTO skip_groups VALUES(1,'summarise','bad_value','amount',1);
INSERT INTO skip_groups VALUES(1,'summarise','field_count','',1);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, -- as in skips
    at INTEGER NOT NULL,
    level TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO log VALUES(4294967296,1799070623709,'info','Run 1 of daily for 2024-03-15 started.');
INSERT INTO log VALUES(4294967297,1799070623710,'info','Step "summarise" started, reading input/orders_20240315.csv.');
INSERT INTO log VALUES(4294967298,1799070623715,'warning','Line 3 was skipped: The line has 1 field instead of 3. See `delimiter` or, if it is no record, `match`.');
INSERT INTO log VALUES(4294967299,1799070623715,'warning','Line 4 was skipped: amount "abc" is not a whole number such as 1234.');
INSERT INTO log VALUES(4294967300,1799070623716,'info','Settled from the file: separated by commas.');
INSERT INTO log VALUES(4294967301,1799070623718,'info','Step "summarise" completed in 8 ms: 5 read, 3 written, 0 filtered, 2 skipped.');
INSERT INTO log VALUES(4294967302,1799070623718,'info','The run ended: done with skips.');
INSERT INTO log VALUES(4294967303,1799070623719,'info','look');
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
INSERT INTO fixed_inputs VALUES(1,'daily','2024-03-15','summarise','input/orders_20240315.csv','eddf60a275ee17000290ea624057cef4',1,1,8335075389058129513,1799070623757);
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
CREATE TABLE moves (
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    source TEXT NOT NULL,
    destination TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (job, business_date, source)
) WITHOUT ROWID;
CREATE TABLE announcements (
    job TEXT NOT NULL,
    business_date TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (job, business_date)
) WITHOUT ROWID;
INSERT INTO announcements VALUES('daily','2024-03-15','done_with_skips');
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
INSERT INTO fixes VALUES(1,4,2,'replace','o3,Park,500',4294967297,1,0);
CREATE INDEX runs_by_day ON runs (job, business_date);
CREATE INDEX runs_under_way ON runs (id) WHERE status = 'RUNNING';
CREATE INDEX steps_publishing ON steps (run_id) WHERE status = 'PUBLISHING';
CREATE INDEX inputs_by_file ON inputs (file);
CREATE INDEX outputs_by_file ON outputs (file);
CREATE INDEX runs_with_problems ON runs (job, started_at) WHERE state NOT IN ('done', 'not_expected');
CREATE INDEX audit_by_day ON audit (job, business_date);
CREATE INDEX fixed_inputs_by_day ON fixed_inputs (job, business_date);
CREATE INDEX requests_by_record ON requests (job, business_date, record);
CREATE INDEX requests_by_request ON requests (job, business_date, request);
CREATE INDEX moves_by_destination ON moves (destination);
CREATE INDEX moves_by_date ON moves (business_date);
COMMIT;
PRAGMA user_version = 4;
