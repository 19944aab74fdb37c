-- A history as format 2 stored it: a run of the daily job with a fix that is still to be applied, and a failed day.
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
, range_position INTEGER NOT NULL DEFAULT 1, range_size INTEGER NOT NULL DEFAULT 1);
INSERT INTO runs VALUES(1,'daily','2024-03-15',0,0,'COMPLETED_WITH_ERRORS','done_with_skips',1798896890202,0.0045177330000000003387,'','e2e03ad75fcc2e2c08916151a5c3a319916891481e89079ddd27cf64f664cf9e',1,2);
INSERT INTO runs VALUES(2,'daily','2024-03-16',0,0,'FAILED','failed',1798896890207,0.0021565080000000001227,'Step "summarise" failed. The step skipped 1 of 1 record, which is over the default `skip_limit` (1,000 records, and half of those read). Fix the lines, correct the input or the job, or raise the limit. The first is on line 1: The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.','e2e03ad75fcc2e2c08916151a5c3a319916891481e89079ddd27cf64f664cf9e',2,2);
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
    message TEXT NOT NULL, over_skip_limit INTEGER NOT NULL DEFAULT 0, last_good_line INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run_id, position)
) WITHOUT ROWID;
INSERT INTO steps VALUES(1,0,'summarise','COMPLETED',5,3,0,2,1,0.0031901299999999997887,0.00013670500000000001335,0.0,0.00071435100000000000507,1.0,'',0,5);
INSERT INTO steps VALUES(2,0,'summarise','FAILED',1,0,0,1,1,0.0012203229999999999372,6.9544999999999999071e-05,0.0,5.5200000000000007242e-07,1.0,'The step skipped 1 of 1 record, which is over the default `skip_limit` (1,000 records, and half of those read). Fix the lines, correct the input or the job, or raise the limit. The first is on line 1: The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.',1,0);
CREATE TABLE inputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    file TEXT NOT NULL,
    size INTEGER NOT NULL,
    fingerprint TEXT NOT NULL, fix_count INTEGER NOT NULL DEFAULT 0, fix_sum INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run_id, step, file)
) WITHOUT ROWID;
INSERT INTO inputs VALUES(1,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4',0,0);
INSERT INTO inputs VALUES(2,0,'input/orders_20240316.csv',4,'1174e46f8e9719afa60de566ab3878e1',0,0);
CREATE TABLE outputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    position INTEGER NOT NULL,
    file TEXT NOT NULL,
    temporary_name TEXT NOT NULL,
    PRIMARY KEY (run_id, step, position)
) WITHOUT ROWID;
INSERT INTO outputs VALUES(1,0,0,'output/summary_20240315.txt','.batchdesk-10571480477415317748.tmp');
INSERT INTO outputs VALUES(2,0,0,'output/summary_20240316.txt','.batchdesk-5279103058957189489.tmp');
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
INSERT INTO skips VALUES(8589934592,'summarise','input/orders_20240316.csv',1,'field_count','','The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.',X'626164');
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
INSERT INTO audit VALUES(1,'daily','2024-03-15','run','kim','command_line',1798896890202,'',1,0,0,'');
INSERT INTO audit VALUES(2,'daily','2024-03-16','run','kim','command_line',1798896890207,'',2,0,0,'');
INSERT INTO audit VALUES(3,'daily','2024-03-15','replace','kim','command_line',1798896890223,'per the store',1,1,4,'o3,Park,500');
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
INSERT INTO skip_groups VALUES(2,'summarise','field_count','',1);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, -- as in skips
    at INTEGER NOT NULL,
    level TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO log VALUES(4294967296,1798896890203,'info','Run 1 of daily for 2024-03-15 started.');
INSERT INTO log VALUES(4294967297,1798896890203,'info','Step "summarise" started, reading input/orders_20240315.csv.');
INSERT INTO log VALUES(4294967298,1798896890205,'warning','Line 3 was skipped: The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.');
INSERT INTO log VALUES(4294967299,1798896890205,'warning','Line 4 was skipped: amount "abc" is not a whole number such as 1234.');
INSERT INTO log VALUES(4294967300,1798896890206,'info','Step "summarise" completed in 3 ms: 5 read, 3 written, 0 filtered, 2 skipped.');
INSERT INTO log VALUES(4294967301,1798896890206,'info','The run ended: done with skips.');
INSERT INTO log VALUES(8589934592,1798896890208,'info','Run 2 of daily for 2024-03-16 started.');
INSERT INTO log VALUES(8589934593,1798896890208,'info','Step "summarise" started, reading input/orders_20240316.csv.');
INSERT INTO log VALUES(8589934594,1798896890209,'warning','Line 1 was skipped: The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.');
INSERT INTO log VALUES(8589934595,1798896890209,'warning','Step "summarise" ended early, after 1 ms: 1 read, 0 written, 0 filtered, 1 skipped.');
INSERT INTO log VALUES(8589934596,1798896890209,'error','Step "summarise" failed. The step skipped 1 of 1 record, which is over the default `skip_limit` (1,000 records, and half of those read). Fix the lines, correct the input or the job, or raise the limit. The first is on line 1: The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.');
INSERT INTO log VALUES(8589934597,1798896890209,'error','The run ended: failed.');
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
INSERT INTO fixed_inputs VALUES(1,'daily','2024-03-15','summarise','input/orders_20240315.csv','eddf60a275ee17000290ea624057cef4',1,1,8335075389058129513,1798896890223);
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
INSERT INTO fixes VALUES(1,4,3,'replace','o3,Park,500',4294967297,2);
CREATE INDEX runs_by_day ON runs (job, business_date);
CREATE INDEX runs_under_way ON runs (id) WHERE status = 'RUNNING';
CREATE INDEX steps_publishing ON steps (run_id) WHERE status = 'PUBLISHING';
CREATE INDEX inputs_by_file ON inputs (file);
CREATE INDEX outputs_by_file ON outputs (file);
CREATE INDEX runs_with_problems ON runs (job, started_at) WHERE state NOT IN ('done', 'not_expected');
CREATE INDEX audit_by_day ON audit (job, business_date);
CREATE INDEX fixed_inputs_by_day ON fixed_inputs (job, business_date);
COMMIT;
PRAGMA user_version = 2;
