#pragma once

#include "engine/database/postgres_connection.h"
#include "engine/database/sqlite_connection.h"
#include "tests/support/checks.h"
#include "tests/support/postgres.h"
#include "tests/support/scratch.h"

namespace batchdesk::test {

constexpr std::string_view readsOrders = "read = { type = 'csv', path = 'input/orders_{date}.csv', columns = [{ name = "
                                         "'id', type = 'integer' }, { name = 'amount', type = 'integer' }] }\n";
constexpr std::string_view sumsThem =
    "[[step.write]]\ntype = 'keyvalue'\npath = 'output/summary_{date}.txt'\nselect = ['sum(amount) as total']\n";

/// Ids from 1, each with itself as its amount.
inline std::string orders(int count) {
    std::string text = "id,amount\n";
    for (int id = 1; id <= count; ++id) {
        text += concat(id, ',', id, '\n');
    }
    return text;
}

/// Runs each test of a subclass against an empty SQLite file and against an empty PostgreSQL database.
class BothDatabases : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isPostgres");
        QTest::newRow("SQLite") << false;
        QTest::newRow("PostgreSQL") << true;
    }

    void init() {
        QFETCH_GLOBAL(const bool, isPostgres);
        isPostgres_ = isPostgres;
        scratch_ = std::make_unique<Scratch>();
        qputenv("BATCHDESK_SECRET_DB", Postgres::password);
        address_ = isPostgres ? postgres_.newDatabase() : "shop.db";
        const database::Patience patience{.statement = Seconds(60), .stop = never_};
        own_ = isPostgres ? database::connectToPostgres(address_, Postgres::password, "own", patience)
                          : database::openSqlite(scratch_->root() / address_, "own", database::Access::Write, patience);
    }

protected:
    [[nodiscard]] std::string where(std::string_view separator) const {
        return concat("database = '", address_, '\'', separator, "password = '{secret:db}'");
    }

    /// Loads the orders into the table t, and sums them into a file.
    void layLoad(std::string_view stepKeys = "", std::string_view writerKeys = "") const {
        scratch_->put("jobs/daily.toml",
                      concat("repeatable = true\n[[step]]\nname = 'load'\n", stepKeys, '\n', readsOrders, sumsThem,
                             "[[step.write]]\ntype = 'database'\ntable = 't'\n", where("\n"), '\n', writerKeys));
    }

    std::string sql(const std::string& statement) {
        std::vector<std::string> rows;
        for (const database::Connection::Values& row : own_->execute(statement, {}).rows) {
            rows.push_back(joined(row, " "));
        }
        return joined(rows, "; ");
    }

    bool isPostgres_ = false;
    std::unique_ptr<Scratch> scratch_;
    std::string address_;
    StopFlag never_;
    std::unique_ptr<database::Connection> own_;

private:
    Postgres postgres_;
};

} // namespace batchdesk::test
