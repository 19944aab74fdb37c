#pragma once

#include "engine/system/path.h"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace batchdesk::sqlite {

/// Bytes that need not be text.
struct Blob {
    std::string_view bytes;
};

/// The current row of a query.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    [[nodiscard]] int64_t integer(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] bool boolean(int column) const { return integer(column) != 0; }
    /// Text or a blob; empty for null.
    [[nodiscard]] std::string text(int column) const { return std::string(view(column)); }
    /// The same, for as long as this is the current row.
    [[nodiscard]] std::string_view view(int column) const;

private:
    sqlite3_stmt* statement_;
};

/// A connection, which one thread uses at a time. Statements are prepared once and kept. Failures throw Fault.
class Database {
public:
    explicit Database(const Path& file);

    /// Another connection to the same file, for another thread.
    [[nodiscard]] Database openAgain() const { return Database(toPath(name_)); }

    /// Any number of statements, without parameters.
    void executeScript(const char* sql);

    template <class... Values>
    void execute(std::string_view sql, const Values&... values) {
        forEachRow(sql, [](const Row&) {}, values...);
    }

    /// `visit` may run other statements, but not this one.
    template <class Visit, class... Values>
    void forEachRow(std::string_view sql, const Visit& visit, const Values&... values) {
        const std::unique_ptr<sqlite3_stmt, void (*)(sqlite3_stmt*)> statement(prepare(sql), reset);
        [[maybe_unused]] int index = 0; // NOLINT(misc-const-correctness): only when there are no values.
        (bind(statement.get(), ++index, values), ...);
        while (step(statement.get())) {
            visit(Row(statement.get()));
        }
    }

    /// The first column of the only row; 0 if there is no row.
    template <class... Values>
    int64_t integer(std::string_view sql, const Values&... values) {
        int64_t result = 0;
        forEachRow(sql, [&result](const Row& row) { result = row.integer(0); }, values...);
        return result;
    }

    /// Takes the write lock first, so that it waits for other writers and never deadlocks with them.
    void transaction(const std::function<void()>& work);

private:
    sqlite3_stmt* prepare(std::string_view sql);
    bool step(sqlite3_stmt* statement);
    static void reset(sqlite3_stmt* statement);
    void check(int code) const;

    // Text and blobs are not copied: they outlive the call that binds them.
    void bind(sqlite3_stmt* statement, int index, std::string_view text) const;
    void bind(sqlite3_stmt* statement, int index, Blob blob) const;
    void bind(sqlite3_stmt* statement, int index, double number) const;
    void bind(sqlite3_stmt* statement, int index, std::integral auto number) const {
        bindInteger(statement, index, static_cast<int64_t>(number));
    }
    void bindInteger(sqlite3_stmt* statement, int index, int64_t number) const;

    std::string name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>> statements_;
};

} // namespace batchdesk::sqlite
