-- A history as format 3 stored it: the daily job with one fix that has been applied and one that has not.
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
INSERT INTO runs VALUES(1,'daily','2024-03-15',0,0,'COMPLETED_WITH_ERRORS','done_with_skips',1798904315659,0.0067729699999999996851,'','39a6638a25a56c2401b662d58cb5a7bd898fdf82b5db9165bb0fa5fcf7d60cb3',1,1,0,1798904315659,'','');
INSERT INTO runs VALUES(2,'daily','2024-03-15',0,0,'COMPLETED_WITH_ERRORS','done_with_skips',1798904315715,0.0047217409999999997854,'1 fix was applied.','39a6638a25a56c2401b662d58cb5a7bd898fdf82b5db9165bb0fa5fcf7d60cb3',1,1,0,1798904315715,'','');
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
    message TEXT NOT NULL, over_skip_limit INTEGER NOT NULL DEFAULT 0, last_good_line INTEGER NOT NULL DEFAULT 0, retries INTEGER NOT NULL DEFAULT 0, definition TEXT NOT NULL DEFAULT '', done_in INTEGER NOT NULL DEFAULT 0, committed INTEGER NOT NULL DEFAULT 0, is_task INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run_id, position)
) WITHOUT ROWID;
INSERT INTO steps VALUES(1,0,'summarise','COMPLETED',5,3,0,2,1,0.0050745290000000003657,0.00080320599999999999375,0.0,0.00073379000000000000648,1.0,'',0,5,0,'683eb75e260fc1a8386bbbd9aff8a7ea',0,0,0);
INSERT INTO steps VALUES(2,0,'summarise','COMPLETED',5,3,1,1,1,0.0027674050000000001252,0.00020485800000000000948,0.0,0.00063061599999999996737,1.0,'',0,5,0,'683eb75e260fc1a8386bbbd9aff8a7ea',0,0,0);
CREATE TABLE inputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    file TEXT NOT NULL,
    size INTEGER NOT NULL,
    fingerprint TEXT NOT NULL, fix_count INTEGER NOT NULL DEFAULT 0, fix_sum INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run_id, step, file)
) WITHOUT ROWID;
INSERT INTO inputs VALUES(1,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4',0,0);
INSERT INTO inputs VALUES(2,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4',1,-2823405624385680979);
CREATE TABLE outputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    position INTEGER NOT NULL,
    file TEXT NOT NULL,
    temporary_name TEXT NOT NULL,
    PRIMARY KEY (run_id, step, position)
) WITHOUT ROWID;
INSERT INTO outputs VALUES(1,0,0,'output/summary_20240315.txt','.batchdesk-10342566742764584699.tmp');
INSERT INTO outputs VALUES(2,0,0,'output/summary_20240315.txt','.batchdesk-12751227063274498489.tmp');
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
INSERT INTO skips VALUES(4294967296,'summarise','input/orders_20240315.csv',3,'field_count','','The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.',X'62726f6b656e206c696e65');
INSERT INTO skips VALUES(4294967297,'summarise','input/orders_20240315.csv',4,'bad_value','amount','amount "abc" is not a whole number such as 1234.',X'6f332c5061726b2c616263');
INSERT INTO skips VALUES(8589934592,'summarise','input/orders_20240315.csv',4,'bad_value','amount','amount "abc" is not a whole number such as 1234.',X'6f332c5061726b2c616263');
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
INSERT INTO audit VALUES(1,'daily','2024-03-15','run','kim','command_line',1798904315660,'',1,0,0,'');
INSERT INTO audit VALUES(2,'daily','2024-03-15','dismiss','kim','command_line',1798904315691,'',1,1,3,'');
INSERT INTO audit VALUES(3,'daily','2024-03-15','run','kim','command_line',1798904315716,'',2,0,0,'');
INSERT INTO audit VALUES(4,'daily','2024-03-15','replace','kim','command_line',1798904315743,'per the store',2,1,4,'o3,Park,500');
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
INSERT INTO skip_groups VALUES(2,'summarise','bad_value','amount',1);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, -- as in skips
    at INTEGER NOT NULL,
    level TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO log VALUES(4294967296,1798904315661,'info','Run 1 of daily for 2024-03-15 started.');
INSERT INTO log VALUES(4294967297,1798904315662,'info','Step "summarise" started, reading input/orders_20240315.csv.');
INSERT INTO log VALUES(4294967298,1798904315665,'warning','Line 3 was skipped: The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.');
INSERT INTO log VALUES(4294967299,1798904315665,'warning','Line 4 was skipped: amount "abc" is not a whole number such as 1234.');
INSERT INTO log VALUES(4294967300,1798904315667,'info','Step "summarise" completed in 5 ms: 5 read, 3 written, 0 filtered, 2 skipped.');
INSERT INTO log VALUES(4294967301,1798904315667,'info','The run ended: done with skips.');
INSERT INTO log VALUES(8589934592,1798904315717,'info','Run 2 of daily for 2024-03-15 started.');
INSERT INTO log VALUES(8589934593,1798904315718,'info','Step "summarise" started, reading input/orders_20240315.csv.');
INSERT INTO log VALUES(8589934594,1798904315719,'warning','Line 4 was skipped: amount "abc" is not a whole number such as 1234.');
INSERT INTO log VALUES(8589934595,1798904315720,'info','Step "summarise" completed in 3 ms: 5 read, 3 written, 1 filtered, 1 skipped.');
INSERT INTO log VALUES(8589934596,1798904315720,'info','1 fix was applied.');
INSERT INTO log VALUES(8589934597,1798904315720,'info','The run ended: done with skips.');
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
INSERT INTO fixed_inputs VALUES(1,'daily','2024-03-15','summarise','input/orders_20240315.csv','eddf60a275ee17000290ea624057cef4',2,2,5511669764672448534,1798904315743);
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
INSERT INTO fixes VALUES(1,3,2,'dismiss','',4294967296,1);
INSERT INTO fixes VALUES(1,4,4,'replace','o3,Park,500',8589934592,2);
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
COMMIT;
PRAGMA user_version = 3;
