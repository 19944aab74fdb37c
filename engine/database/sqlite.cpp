#include "engine/database/sqlite.h"

#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <sqlite3.h>

namespace batchdesk::sqlite {
namespace {

constexpr int busyMilliseconds = 30'000;

/// SQLite takes a null pointer for SQL's null.
const char* notNull(std::string_view text) {
    return text.empty() ? "" : text.data();
}

} // namespace

int64_t Row::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

double Row::real(int column) const {
    return sqlite3_column_double(statement_, column);
}

std::string_view Row::view(int column) const {
    const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return bytes == nullptr ? ""
                            : std::string_view(bytes, static_cast<size_t>(sqlite3_column_bytes(statement_, column)));
}

Database::Database(const Path& file) : name_(toUtf8(file)), connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(name_.c_str(), &opened,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    check(code);
    sqlite3_busy_timeout(opened, busyMilliseconds);
}

void Database::executeScript(const char* sql) {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::transaction(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        // After some errors SQLite has rolled back by itself, and this one fails harmlessly.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

sqlite3_stmt* Database::prepare(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
        found = statements_.try_emplace(std::string(sql), statement, sqlite3_finalize).first;
    }
    return found->second.get();
}

bool Database::step(sqlite3_stmt* statement) {
    const int code = sqlite3_step(statement);
    check(code == SQLITE_ROW || code == SQLITE_DONE ? SQLITE_OK : code);
    return code == SQLITE_ROW;
}

void Database::reset(sqlite3_stmt* statement) {
    sqlite3_reset(statement);
}

void Database::check(int code) const {
    if (code != SQLITE_OK) {
        throw Fault(phrase("Cannot use the database %1: %2.", name_, sqlite3_errmsg(connection_.get())));
    }
}

void Database::bind(sqlite3_stmt* statement, int index, std::string_view text) const {
    check(sqlite3_bind_text64(statement, index, notNull(text), text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Database::bind(sqlite3_stmt* statement, int index, Blob blob) const {
    check(sqlite3_bind_blob64(statement, index, notNull(blob.bytes), blob.bytes.size(), SQLITE_STATIC));
}

void Database::bind(sqlite3_stmt* statement, int index, double number) const {
    check(sqlite3_bind_double(statement, index, number));
}

void Database::bindInteger(sqlite3_stmt* statement, int index, int64_t number) const {
    check(sqlite3_bind_int64(statement, index, number));
}

} // namespace batchdesk::sqlite
