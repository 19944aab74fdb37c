#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <string>

namespace batchdesk::test {

/// A PostgreSQL server of its own, on a free port of 127.0.0.1, which goes when this does. Throws if it cannot start.
/// Wine cannot run one, so on Windows it is the one whose port the variable BATCHDESK_TEST_POSTGRES holds.
class Postgres {
public:
    static constexpr const char* password = "pg-hunter2/@:";

    Postgres();
    ~Postgres();
    Postgres(const Postgres&) = delete;
    Postgres& operator=(const Postgres&) = delete;

    /// Makes an empty database, and returns its URL without the password.
    std::string newDatabase();

private:
    [[nodiscard]] std::string urlOf(const std::string& database) const;

    QTemporaryDir folder_;
    QProcess server_;
    int port_ = 0;
    int databases_ = 0;
};

} // namespace batchdesk::test
