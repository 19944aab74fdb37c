#pragma once

#include "engine/database/address.h"

#include <sqlite3.h>

namespace batchdesk::database {

/// A connection to a job's SQLite file, with the deadlines and errors of a run. History has its own, plainer wrapper.
class SqliteSession {
public:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    SqliteSession(const Path& file, std::string name, Access access, Patience patience);
    SqliteSession(const SqliteSession&) = delete;
    SqliteSession& operator=(const SqliteSession&) = delete;

    [[nodiscard]] sqlite3* handle() const { return handle_.get(); }

    /// Takes the first statement off `sql`. Null if there is only space or a comment.
    Statement prepareFirst(std::string_view& sql);
    Statement prepare(std::string_view sql) { return prepareFirst(sql); }
    /// Returns SQLite's code.
    int tryStep(sqlite3_stmt* statement);
    /// Returns whether there is a row.
    bool step(sqlite3_stmt* statement);
    void bind(sqlite3_stmt* statement, const Bindings& bindings) const;

    /// Throws what suits the code, unless it is one of success.
    void check(int code) const;

private:
    static int waitForLock(void* session, int tries);
    static int shouldGiveUp(void* session);

    std::string name_;
    Patience patience_;
    Stopwatch sinceStep_;
    Stopwatch sinceLocked_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Empty for a null.
std::string_view textOf(sqlite3_stmt* statement, int column);

} // namespace batchdesk::database
