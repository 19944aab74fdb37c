// Reading, writing and running SQL.

#include "tests/database/both_databases.h"
#include "tests/support/dice.h"

using namespace batchdesk;
using namespace batchdesk::test;

class DatabaseTest : public BothDatabases {
    Q_OBJECT

private slots:
    void replaceDateReplacesOnlyItsOwnRows() {
        layLoad();
        scratch_->put(dailyInput, orders(3));
        scratch_->put("input/orders_20240316.csv", orders(2));
        scratch_->run();
        scratch_->run({}, march16);
        sql("INSERT INTO t VALUES (9, 100, 'other', '2024-03-15')");
        scratch_->put(dailyInput, orders(4));
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::Success);
        COMPARE_TEXT(sql("SELECT batch_job, business_date, sum(amount) FROM t GROUP BY 1, 2 ORDER BY 1, 2"),
                     "daily 2024-03-15 10; daily 2024-03-16 3; other 2024-03-15 100");
    }

    void theOtherModes_data() {
        QTest::addColumn<std::string>("keys");
        QTest::addColumn<std::string>("rows");
        QTest::newRow("replace_all") << std::string("mode = 'replace_all'") << std::string("2 20; 3 30; 3 31");
        QTest::newRow("upsert") << std::string("mode = 'upsert'\nkey = ['id']") << std::string("1 1; 2 20; 3 31");
        QTest::newRow("append") << std::string("mode = 'append'") << std::string("1 1; 2 2; 2 20; 3 30; 3 31");
    }
    void theOtherModes() {
        QFETCH(const std::string, keys);
        QFETCH(const std::string, rows);
        layLoad("", keys);
        scratch_->put(dailyInput, orders(2));
        scratch_->run();
        scratch_->put(dailyInput, "id,amount\n2,20\n3,30\n3,31\n");
        QCOMPARE(scratch_->run().status, RunStatus::Success);
        COMPARE_TEXT(sql("SELECT * FROM t ORDER BY 1, 2"), rows);
    }

    void everyTypeComesBackAsItWent() {
        const std::string rows =
            "t,i,d,f,day,at,b\n01234,9223372036854775807,-1234567890.125,0.1,2024-02-29,2024-03-15T09:30:00.25,true\n"
            "\"a\tb\\N\r\n'김\"\"\",-1,0.010,1e+300,0001-01-01,2024-03-15T00:00:00,false\nx,,,,,,\n";
        scratch_->put(dailyInput, rows);
        scratch_->put("jobs/daily.toml", concat(R"(
            [[step]]
            name = "in"
            write = [{ type = "database", table = 'odd "name"', )",
                                                where(", "), R"( }]
            read = { type = "csv", path = "input/orders_{date}.csv", columns = [{ name = "t" },
                { name = "i", type = "integer", required = false }, { name = "d", type = "decimal", scale = 3, required = false },
                { name = "f", type = "float", required = false }, { name = "day", type = "date", required = false },
                { name = "at", type = "datetime", required = false }, { name = "b", type = "boolean", required = false }] }
            [[step]]
            name = "out"
            write = [{ type = "csv", path = "out.csv" }]
            read = { type = "database", query = 'select t, i, d, f, day, at, b from "odd ""name""" where business_date = :date;', )",
                                                where(", "), " }"));
        COMPARE_TEXT(scratch_->run().message, "");
        COMPARE_TEXT(scratch_->read("out.csv"), rows);
    }

    void refusedRowsAreSkippedAloneWhateverTheChunks() {
        sql("CREATE TABLE t (id integer UNIQUE, amount integer CHECK (amount > 0), batch_job text, business_date "
            "date)");
        Dice dice(7);
        std::string input = "id,amount\n";
        std::set<size_t> ids;
        int64_t total = 0;
        for (int line = 0; line < 600; ++line) {
            const size_t id = dice.below(5000);
            const int amount = dice.oneIn(25) ? -1 : line + 1;
            input += concat(id, ',', amount, '\n');
            total += amount > 0 && ids.insert(id).second ? amount : 0;
        }
        layLoad();
        scratch_->put(dailyInput, input);
        for (const Tuning& tuning : {Tuning{}, Tuning{.chunk = 7, .blockBytes = 500}}) {
            const Run run = scratch_->run({.force = true, .tuning = tuning});
            QCOMPARE(run.counts().written, std::ssize(ids));
            QCOMPARE(run.counts().skipped, 600 - std::ssize(ids));
            COMPARE_TEXT(sql("SELECT sum(amount) FROM t"), concat(total));
            COMPARE_TEXT(scratch_->read(dailyOutput), concat("total=", total, '\n'));
        }
    }

    void aValueThatWouldNotBeKeptExactlyIsSkipped() {
        sql("CREATE TABLE t (d numeric(18, 2), code integer, n integer)");
        scratch_->put(dailyInput, concat("d,code,n\n1.5,12,2.00\n", isPostgres_ ? "1.005" : "123456789012345.678",
                                         ",1,1\n1,01234,1\n"));
        scratch_->put("jobs/daily.toml", concat(R"([[step]]
            name = "s"
            skip_limit = 9
            read = { type = "csv", path = "input/orders_{date}.csv", columns = [{ name = "d", type = "decimal", scale = 3 }, { name = "code" }, { name = "n", type = "decimal" }] }
            write = [{ type = "database", table = "t", mode = "replace_all", )",
                                                where(", "), " }]"));
        QCOMPARE(scratch_->run({.dryRun = true}).counts().skipped, 2);
        const std::vector<SkippedRecord> skips = scratch_->skips(scratch_->run());
        VERIFY_HOLDS(skips.at(0).reason.text, "would be rounded");
        VERIFY_HOLDS(skips.at(1).reason.text, "code \"01234\" is text");
        COMPARE_TEXT(sql("SELECT cast(d * 10 AS integer), code, n FROM t"), "15 12 2");
    }

    void whatAQueryGivesIsReadExactly() {
        sql("CREATE TABLE a AS SELECT cast(0.1 AS numeric(18, 2)) AS n, 1 AS k UNION ALL SELECT 0.2, 2");
        const auto read = [this](std::string_view query, std::string_view keys = "") {
            scratch_->put("jobs/daily.toml",
                          concat("repeatable = true\n[[step]]\nname = 's'\nread = { type = 'database', query = \"",
                                 query, "\", ", keys, where(", "),
                                 " }\nwrite = [{ type = 'csv', path = 'out.csv', header = false }, { type = "
                                 "'database', database = 'copy.db', table = 'c', select = ['1 as one'] }]"));
            const std::string message = scratch_->run().message;
            return message + scratch_->read("out.csv");
        };
        COMPARE_TEXT(read("select sum(n) as n from a", "columns = [{ name = 'n', type = 'decimal' }], "), "0.30\n");
        if (isPostgres_) {
            COMPARE_TEXT(read("select 1234567.123456789012345678::numeric(38, 18) as a, 1234567.89 / 7 as b"),
                         "1234567.123456789012345678,176366.841428571429\n");
        } else {
            sql("CREATE TABLE b (k integer)");
            COMPARE_TEXT(read("select k from b union all select '007'"), "007\n");
        }
    }

    void aFailedStepOrADryRunChangesNothing() {
        layLoad("chunk = 2\nskip_limit = 0");
        scratch_->put(dailyInput, orders(3));
        QCOMPARE(scratch_->run({.dryRun = true}).counts().written, 3);
        QVERIFY(own_->describe("t").columns.empty() && own_->describe("batchdesk_commits").columns.empty());
        scratch_->run();
        scratch_->put(dailyInput, orders(9) + "bad\n");
        QCOMPARE(scratch_->run({.force = true}).status, RunStatus::Failed);
        scratch_->put(dailyInput, orders(0));
        VERIFY_HOLDS(scratch_->run().message, "to remove 3 rows");
        COMPARE_TEXT(sql("SELECT sum(amount) FROM t"), "6");
    }

    void aTableThatDoesNotSuitFailsTheStep() {
        sql("CREATE TABLE t (id integer, amount integer)");
        layLoad();
        scratch_->put(dailyInput, orders(3));
        VERIFY_HOLDS(scratch_->run().message, "There is no column `batch_job`");
    }

    void aStepReadsAndWritesOneTable() {
        sql("CREATE TABLE t (id integer, amount numeric)");
        sql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) INSERT INTO t SELECT i, "
            "0.5 FROM n");
        scratch_->put(
            "jobs/daily.toml",
            concat(
                "repeatable = true\nparams = { least = 10000 }\n[[step]]\nname = 's'\nchunk = 5000\ncommit = 'chunk'\n"
                "read = { type = 'database', query = 'select id, amount * 3 as amount from t where id + 0 > :least', ",
                where(", "), " }\nwrite = [{ type = 'database', table = 't', mode = 'append', ", where(", "), " }]"));
        QCOMPARE(scratch_->run().counts(), (Counts{.read = 20'000, .written = 20'000, .chunks = 4}));
        COMPARE_TEXT(sql("SELECT count(*), cast(sum(amount) AS integer) FROM t"), "50000 45000");
    }

    void aScriptIsOneTransactionWithItsValuesBound() {
        sql("CREATE TABLE t (a text, day text)");
        const auto lay = [this](std::string_view last) {
            scratch_->put(
                "jobs/daily.toml",
                concat(
                    "params = { who = \"x'); drop table t; --\" }\n[[step]]\nname = 's'\n[step.task]\ntype = 'sql'\n",
                    where("\n"),
                    "\nsql = \"\"\"insert into t values (:who, :date); -- a; :comment\ninsert into t values (';:who', "
                    ":job);",
                    last, std::string(3, '"')));
        };
        lay("insert into absent values (1)");
        VERIFY_HOLDS(scratch_->run().message, "absent");
        lay("");
        scratch_->run();
        // As if the process had died between the commit and its note in history.
        sqlite::Database(Folders{scratch_->root()}.state() / "history.db")
            .executeScript("UPDATE steps SET status = 'RUNNING'; UPDATE runs SET status = 'RUNNING', state = 'running' "
                           "WHERE id = 2");
        QCOMPARE(scratch_->run().id, 3);
        COMPARE_TEXT(sql("SELECT * FROM t ORDER BY 1"), ";:who daily; x'); drop table t; -- 2024-03-15");
    }

    void aStatementThatNeverEndsTimesOut() {
        scratch_->put(
            "jobs/daily.toml",
            concat("[[step]]\nname = 's'\n[step.task]\ntype = 'sql'\ntimeout = '200ms'\n", where("\n"),
                   "\nsql = 'with recursive n(i) as (select 1 union all select i from n) select count(*) from n'"));
        VERIFY_HOLDS(scratch_->run().message, "took longer than its `timeout`");
    }

    void aQueryCannotWrite() {
        sql("CREATE TABLE t AS SELECT 1 AS a");
        for (const char* query : {"delete from t returning a", "select 1; delete from t"}) {
            scratch_->put("jobs/daily.toml", concat("[[step]]\nname = 's'\nread = { type = 'database', query = '",
                                                    query, "', ", where(", "), " }"));
            QCOMPARE(scratch_->run().status, RunStatus::Failed);
        }
        COMPARE_TEXT(sql("SELECT a FROM t"), "1");
    }

    void aConnectionThatAsksForTlsIsNotMadeWithout() {
        if (!isPostgres_) {
            QSKIP("A file has no connection.");
        }
        for (const char* wish : {"?sslmode=require", "?sslmode=verify-full", "?ssl=true"}) {
            scratch_->put("jobs/daily.toml", concat("[[step]]\nname = 's'\nretry = { attempts = 1 }\ntask = { type = "
                                                    "'sql', sql = 'create table t (a int)', "
                                                    "password = '{secret:db}', database = '",
                                                    address_, wish, "' }"));
            VERIFY_HOLDS(scratch_->run().message, "server does not support SSL, but SSL was required");
        }
        COMPARE_TEXT(sql("select count(*) from pg_tables where tablename = 't'"), "0");
    }

    void noPasswordIsShown() {
        if (!isPostgres_) {
            QSKIP("A file has no password.");
        }
        for (const char* password : {"wrong-hunter2", "hunter2%zz"}) {
            const QString url = QString::fromStdString(address_).replace("desk@", QString("desk:%1@").arg(password));
            scratch_->put("jobs/daily.toml",
                          concat("[[step]]\nname = 's'\ntask = { type = 'sql', sql = 'select 1', database = '",
                                 url.toStdString(), "' }"));
            const Run run = scratch_->run();
            QCOMPARE(run.counts().retries, 0);
            VERIFY_HOLDS(run.message, address_);
            QVERIFY2(run.message.find("hunter2") == std::string::npos, run.message.c_str());
        }
        qputenv("BATCHDESK_SECRET_URL", QByteArray::fromStdString(address_).replace("desk@", "hunter2-user:wrong@"));
        scratch_->put("jobs/daily.toml",
                      "[[step]]\nname = 's'\ntask = { type = 'sql', sql = 'select 1', database = '{secret:url}' }");
        const std::string message = scratch_->run().message;
        VERIFY_HOLDS(message, "server at \"…\"");
        VERIFY_HOLDS(message, "for user \"…\"");
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
