-- A history as format 1 stored it: a dry run, a run and a forced run of the daily job, and a missing day.
BEGIN TRANSACTION;
CREATE TABLE fingerprints (
    file TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE inputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    file TEXT NOT NULL,
    size INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (run_id, step, file)
) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4');
INSERT INTO "inputs" VALUES(2,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4');
INSERT INTO "inputs" VALUES(3,0,'input/orders_20240315.csv',63,'eddf60a275ee17000290ea624057cef4');
CREATE TABLE outputs (
    run_id INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    position INTEGER NOT NULL,
    file TEXT NOT NULL,
    temporary_name TEXT NOT NULL,
    PRIMARY KEY (run_id, step, position)
) WITHOUT ROWID;
INSERT INTO "outputs" VALUES(2,0,0,'output/summary_20240315.txt','.batchdesk-8512678045118779331.tmp');
INSERT INTO "outputs" VALUES(3,0,0,'output/summary_20240315.txt','.batchdesk-9849732994173202319.tmp');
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
INSERT INTO "runs" VALUES(1,'daily','2024-03-15',1,0,'COMPLETED_WITH_ERRORS','pending',1798885565357,0.004480437,'','e2e03ad75fcc2e2c08916151a5c3a319916891481e89079ddd27cf64f664cf9e');
INSERT INTO "runs" VALUES(2,'daily','2024-03-15',0,0,'COMPLETED_WITH_ERRORS','done_with_skips',1798885565397,0.005845577,'','e2e03ad75fcc2e2c08916151a5c3a319916891481e89079ddd27cf64f664cf9e');
INSERT INTO "runs" VALUES(3,'daily','2024-03-15',0,1,'COMPLETED_WITH_ERRORS','done_with_skips',1798885565438,0.005749143,'','e2e03ad75fcc2e2c08916151a5c3a319916891481e89079ddd27cf64f664cf9e');
INSERT INTO "runs" VALUES(4,'daily','2024-03-16',0,0,'COMPLETED_WITH_ERRORS','missing',1798885565477,0.001859452,'input/orders_20240316.csv is not there. Run the date again when its file has arrived.','e2e03ad75fcc2e2c08916151a5c3a319916891481e89079ddd27cf64f664cf9e');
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
INSERT INTO "skips" VALUES(4294967296,'summarise','input/orders_20240315.csv',3,'field_count','','The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.',X'62726F6B656E206C696E65');
INSERT INTO "skips" VALUES(4294967297,'summarise','input/orders_20240315.csv',4,'bad_value','amount','amount "abc" is not a whole number such as 1234.',X'6F332C5061726B2C616263');
INSERT INTO "skips" VALUES(8589934592,'summarise','input/orders_20240315.csv',3,'field_count','','The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.',X'62726F6B656E206C696E65');
INSERT INTO "skips" VALUES(8589934593,'summarise','input/orders_20240315.csv',4,'bad_value','amount','amount "abc" is not a whole number such as 1234.',X'6F332C5061726B2C616263');
INSERT INTO "skips" VALUES(12884901888,'summarise','input/orders_20240315.csv',3,'field_count','','The line has 1 field instead of 3. If the file uses another separator, set `delimiter`.',X'62726F6B656E206C696E65');
INSERT INTO "skips" VALUES(12884901889,'summarise','input/orders_20240315.csv',4,'bad_value','amount','amount "abc" is not a whole number such as 1234.',X'6F332C5061726B2C616263');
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
INSERT INTO "steps" VALUES(1,0,'summarise','COMPLETED',5,3,0,2,1,0.003102699,0.000434923,0.0,0.000157706,1.0,'');
INSERT INTO "steps" VALUES(2,0,'summarise','COMPLETED',5,3,0,2,1,0.004084393,0.000371477,0.0,0.000940893,1.0,'');
INSERT INTO "steps" VALUES(3,0,'summarise','COMPLETED',5,3,0,2,1,0.003973176,0.000307171,0.0,0.000914112,1.0,'');
INSERT INTO "steps" VALUES(4,0,'summarise','NO_INPUT',0,0,0,0,0,0.0,0.0,0.0,0.0,0.0,'input/orders_20240316.csv is not there.');
CREATE TABLE stop_requests (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    business_date TEXT NOT NULL, -- empty for any date
    requested_at INTEGER NOT NULL
);
INSERT INTO "stop_requests" VALUES(1,'daily','',1798885565512);
CREATE INDEX runs_by_day ON runs (job, business_date);
CREATE INDEX runs_under_way ON runs (id) WHERE status = 'RUNNING';
CREATE INDEX steps_publishing ON steps (run_id) WHERE status = 'PUBLISHING';
CREATE INDEX inputs_by_file ON inputs (file);
CREATE INDEX outputs_by_file ON outputs (file);
COMMIT;
PRAGMA user_version = 1;
