#include "engine/database/sqlite_connection.h"

#include "engine/data/format_value.h"
#include "engine/database/sqlite_inserter.h"
#include "engine/system/concat.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace batchdesk::database {
namespace {

bool says(const QString& declared, const char* pattern) {
    return declared.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// By SQLite's rules of affinity.
Capacity capacityOf(const QString& declared) {
    if (!says(declared, "int") && says(declared, "char|clob|text")) {
        return {};
    }
    const bool convertsNothing = !says(declared, "int") && says(declared, "^$|blob|^any$");
    return {.holds = convertsNothing ? Capacity::Holds::Anything : Capacity::Holds::Number,
            .digits = digitsOfDouble,
            .keepsIntegers = says(declared, "int") || !says(declared, "real|floa|doub")};
}

std::optional<Type> typeOf(const QString& declared) {
    static const QRegularExpression decimal(R"(^(?:decimal|numeric) *\( *\d+ *, *(\d+) *\))",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = decimal.match(declared); match.hasMatch()) {
        return Type{.kind = TypeKind::Decimal, .scale = std::min(match.captured(1).toInt(), decimalDigits)};
    }
    for (const auto& [pattern, kind] : {std::pair("char|clob|text", TypeKind::Text),
                                        {"^(datetime|timestamp)", TypeKind::DateTime},
                                        {"^date$", TypeKind::Date},
                                        {"^bool", TypeKind::Boolean},
                                        {R"(^(tiny|small|medium|big)?int)", TypeKind::Integer},
                                        {"real|floa|doub", TypeKind::Float}}) {
        if (says(declared, pattern)) {
            return Type{.kind = kind};
        }
    }
    return std::nullopt;
}

class SqliteCursor final : public Cursor {
public:
    SqliteCursor(SqliteSession& session, const std::string& sql, const Bindings& bindings, bool yieldsToWriter)
        : session_(session), statement_(prepareQuery(sql)) {
        for (int column = 0; column < sqlite3_column_count(statement_.get()); ++column) {
            headings_.push_back({.name = sqlite3_column_name(statement_.get(), column),
                                 .type = typeOf(sqlite3_column_decltype(statement_.get(), column))});
        }
        if (yieldsToWriter) {
            // An open query keeps a writer of the same file from committing, so its rows go to a temporary file first.
            // Its columns have no types, which would convert the values.
            std::vector<std::string> names(headings_.size());
            std::ranges::generate(names, [number = 0]() mutable { return concat('c', ++number); });
            session.step(session.prepare(concat("CREATE TEMP TABLE batchdesk_rows (", joined(names), ')')).get());
            statement_ = session.prepare(concat("INSERT INTO temp.batchdesk_rows ", sqlite3_sql(statement_.get())));
            session.bind(statement_.get(), bindings);
            session.step(statement_.get());
            statement_ = session.prepare("SELECT * FROM temp.batchdesk_rows");
        }
        session.bind(statement_.get(), bindings);
        spelt_.resize(headings_.size());
        number_.reset(1);
    }

    [[nodiscard]] const std::vector<Heading>& headings() const override { return headings_; }

    void expect(size_t column, Type type) override { headings_[column].type = type; }

    bool next(Cells& cells) override {
        // One more step after the last would start the query again.
        atEnd_ = atEnd_ || !session_.step(statement_.get());
        cells.resize(headings_.size());
        storage_.resize(headings_.size());
        for (size_t column = 0; column < cells.size() && !atEnd_; ++column) {
            cells[column] = cellOf(column);
        }
        return !atEnd_;
    }

    [[nodiscard]] Type typeOfValue(size_t column) const override {
        const TypeKind other = storage_[column] == SQLITE_FLOAT ? TypeKind::Float : TypeKind::Text;
        return {.kind = storage_[column] == SQLITE_INTEGER ? TypeKind::Integer : other};
    }

private:
    SqliteSession::Statement prepareQuery(std::string_view sql) {
        SqliteSession::Statement statement = session_.prepareFirst(sql);
        if (!statement || sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0 ||
            (!sql.empty() && session_.prepare(sql))) {
            throw Fault(notOneQuery);
        }
        return statement;
    }

    std::optional<std::string_view> cellOf(size_t column) {
        const auto index = static_cast<int>(column);
        storage_[column] = sqlite3_column_type(statement_.get(), index);
        char* const room = spelt_[column].data();
        switch (storage_[column]) {
        case SQLITE_NULL: return std::nullopt;
        case SQLITE_INTEGER:
            return std::string_view(
                room,
                std::to_chars(room, room + longestFormattedValue, sqlite3_column_int64(statement_.get(), index)).ptr);
        case SQLITE_FLOAT: break;
        default: return textOf(statement_.get(), index);
        }
        const auto spell = [&](double number) {
            number_.values<double>().front() = number;
            return std::string_view(room, formatValue(number_, 0, room));
        };
        const std::string_view exact = spell(sqlite3_column_double(statement_.get(), index));
        // SQLite's own spelling has the 15 digits that it keeps, without the noise of its arithmetic.
        return exact.size() > digitsOfDouble && headings_[column].type.value_or(Type{}).kind == TypeKind::Decimal
                   ? spell(QByteArray::fromStdString(std::string(textOf(statement_.get(), index))).toDouble())
                   : exact;
    }

    SqliteSession& session_;
    SqliteSession::Statement statement_;
    std::vector<Heading> headings_;
    std::vector<int> storage_;
    std::vector<std::array<char, longestFormattedValue>> spelt_;
    Column number_{Type{.kind = TypeKind::Float}};
    bool atEnd_ = false;
};

class SqliteConnection final : public Connection {
public:
    SqliteConnection(const Path& file, const std::string& name, Access access, Patience patience)
        : session_(file, name, access, patience) {}

    Result execute(const std::string& sql, const Values& values) override {
        const SqliteSession::Statement statement = session_.prepare(sql);
        for (size_t i = 0; i < values.size(); ++i) {
            sqlite3_bind_text(statement.get(), static_cast<int>(i + 1), values[i].data(),
                              static_cast<int>(values[i].size()), SQLITE_STATIC);
        }
        Result result;
        while (session_.step(statement.get())) {
            Values& row = result.rows.emplace_back();
            for (int column = 0; column < sqlite3_column_count(statement.get()); ++column) {
                row.emplace_back(textOf(statement.get(), column));
            }
        }
        result.changed = sqlite3_changes64(session_.handle());
        return result;
    }

    void begin(const std::string& /*subject*/) override { execute("BEGIN IMMEDIATE", {}); }
    [[nodiscard]] bool isInTransaction() const override { return sqlite3_get_autocommit(session_.handle()) == 0; }

    int64_t runScript(const std::string& sql, const Bindings& bindings) override {
        const int64_t before = sqlite3_total_changes64(session_.handle());
        for (std::string_view rest = sql; !rest.empty();) {
            if (const SqliteSession::Statement statement = session_.prepareFirst(rest)) {
                session_.bind(statement.get(), bindings);
                while (session_.step(statement.get())) {
                }
            }
        }
        return sqlite3_total_changes64(session_.handle()) - before;
    }

    std::unique_ptr<Cursor> openCursor(const std::string& sql, const Bindings& bindings, bool yieldsToWriter) override {
        return std::make_unique<SqliteCursor>(session_, sql, bindings, yieldsToWriter);
    }

    Table describe(const std::string& name) override {
        const std::string own = name.starts_with("main.") ? name.substr(name.find('.') + 1) : name;
        Table table{.sqlName = quotedName(own)};
        for (const Values& column : execute("SELECT name, type FROM pragma_table_info($1)", {own}).rows) {
            table.columns.push_back({.name = column[0], .type = {}});
            table.capacities.push_back(capacityOf(QString::fromStdString(column[1])));
        }
        return table;
    }

    [[nodiscard]] std::string sqlType(Type type) const override {
        constexpr std::array<std::string_view, 7> names = {"TEXT", "BIGINT",   "DECIMAL", "REAL",
                                                           "DATE", "DATETIME", "BOOLEAN"};
        return concat(names.at(static_cast<size_t>(type.kind)),
                      type.kind == TypeKind::Decimal ? concat('(', decimalDigits, ", ", type.scale, ')') : "");
    }

    std::unique_ptr<Inserter> prepare(Insertion insertion) override {
        const bool isView =
            !execute("SELECT 1 FROM sqlite_master WHERE type = 'view' AND lower($1) = lower(printf('\"%w\"', name))",
                     {insertion.table.sqlName})
                 .rows.empty();
        return makeInserter(session_, std::move(insertion), isView);
    }

private:
    SqliteSession session_;
};

} // namespace

std::unique_ptr<Connection> openSqlite(const Path& file, const std::string& name, Access access, Patience patience) {
    return std::make_unique<SqliteConnection>(file, name, access, patience);
}

} // namespace batchdesk::database
