#pragma once

// What SQLite and PostgreSQL both do for jobs. A lost connection or a lock that was not given up throws PassingFault,
// a stop WasStopped, and anything else Fault.

#include "engine/data/schema.h"
#include "engine/database/capacity.h"
#include "engine/expression/query_runner.h"
#include "engine/system/phrase.h"

namespace batchdesk::database {

/// What :date, :job, :run_id and :NAME stand for in SQL that a job gives.
struct Bindings {
    const Scope& scope;
    const Params& params;

    /// Nothing if there is no such name.
    [[nodiscard]] std::optional<std::string> valueOf(std::string_view name) const;
};

constexpr const char* notOneQuery =
    phrase("`query` must be one statement that only reads. To change a database, use a `sql` task.");

/// One row as text. Nothing is null.
using Cells = std::vector<std::optional<std::string_view>>;

/// The rows of a query, which are fetched some at a time. It must not outlive its Connection.
class Cursor {
public:
    struct Heading {
        std::string name;
        /// Nothing if only the values can tell.
        std::optional<Type> type;
    };

    virtual ~Cursor() = default;

    [[nodiscard]] virtual const std::vector<Heading>& headings() const = 0;
    /// Tells it the type that a column will be read as, if that is not its own.
    virtual void expect(size_t /*column*/, Type /*type*/) {}
    /// The cells are good until the next call. False at the end.
    virtual bool next(Cells& cells) = 0;
    /// What a value of the current row that is not null shows of its column's type.
    [[nodiscard]] virtual Type typeOfValue(size_t column) const = 0;
};

struct Table {
    /// Quoted.
    std::string sqlName;
    /// Only their names count.
    Schema columns{};
    std::vector<Capacity> capacities{};
};

struct Insertion {
    const Table& table;
    /// Of the table: one for each column that will be given, and then one for each of `stamps`.
    std::vector<size_t> columns;
    /// What every row has.
    std::vector<std::string> stamps;
    /// Those of `columns` that tell which row to update; empty to only insert.
    std::vector<size_t> key;

    /// What stands before the values: `t (a, b)`.
    [[nodiscard]] std::string sqlTarget() const;
    /// What stands after them.
    [[nodiscard]] std::string sqlOnConflict() const;
};

/// It must not outlive its Connection.
class Inserter {
public:
    virtual ~Inserter() = default;

    /// Inside a transaction. If the database refuses a row, it returns why, and the caller rolls back to a savepoint.
    [[nodiscard]] virtual std::optional<std::string> insert(const TableView& table) = 0;
};

/// One thread uses it at a time. Destroying it rolls back what is not committed.
class Connection {
public:
    using Values = std::vector<std::string>;

    struct Result {
        std::vector<Values> rows;
        int64_t changed = 0;
    };

    virtual ~Connection() = default;

    /// One statement of our own, in which $1, $2 and so on first appear in that order.
    virtual Result execute(const std::string& sql, const Values& values) = 0;
    /// Starts a transaction, once nobody else who writes `subject` is in one.
    virtual void begin(const std::string& subject) = 0;
    [[nodiscard]] virtual bool isInTransaction() const = 0;

    /// A job's statements. Returns how many rows they changed.
    virtual int64_t runScript(const std::string& sql, const Bindings& bindings) = 0;
    /// With `yieldsToWriter`, it does not keep another connection from writing while it is open.
    virtual std::unique_ptr<Cursor> openCursor(const std::string& sql, const Bindings& bindings,
                                               bool yieldsToWriter) = 0;

    /// `name` may be schema.table. If it is absent, the result has the name to create it by, and no columns.
    virtual Table describe(const std::string& name) = 0;
    [[nodiscard]] virtual std::string sqlType(Type type) const = 0;
    virtual std::unique_ptr<Inserter> prepare(Insertion insertion) = 0;
};

std::string quotedName(std::string_view name);

} // namespace batchdesk::database
