#include "engine/database/postgres_connection.h"

#include "engine/database/postgres_inserter.h"
#include "engine/database/sql_text.h"
#include "engine/system/concat.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace batchdesk::database {
namespace {

/// The server's numbers for its types, which never change.
enum TypeId : uint16_t {
    Bool = 16,
    Int8 = 20,
    Int2 = 21,
    Int4 = 23,
    Float4 = 700,
    Float8 = 701,
    Money = 790,
    Day = 1082,
    Timestamp = 1114,
    TimestampWithZone = 1184,
    Numeric = 1700
};

constexpr int modifierOffset = 4;

/// Nothing for a numeric that keeps whatever places it is given.
std::optional<int> scaleOf(int modifier) {
    // It has eleven bits and a sign.
    return modifier < modifierOffset ? std::nullopt
                                     : std::optional((((modifier - modifierOffset) & 0x7FF) ^ 0x400) - 0x400);
}

Capacity capacityOf(Oid type, int modifier) {
    using enum Capacity::Holds;
    switch (type) {
    case Int2:
    case Int4:
    case Int8: return {.holds = Number, .places = 0};
    case Numeric: return {.holds = Number, .places = scaleOf(modifier)};
    case Money: return {.holds = Number, .places = 2};
    case Float4: return {.holds = Number, .digits = 6};
    case Float8: return {.holds = Number, .digits = digitsOfDouble};
    case Day: return {.holds = Moment, .keepsTime = false};
    case Timestamp:
    case TimestampWithZone: return {.holds = Moment, .places = modifier < 0 ? 6 : modifier};
    default: return {};
    }
}

std::optional<Type> typeOf(Oid type, int modifier) {
    switch (type) {
    case Bool: return Type{.kind = TypeKind::Boolean};
    case Int2:
    case Int4:
    case Int8: return Type{.kind = TypeKind::Integer};
    case Float4:
    case Float8: return Type{.kind = TypeKind::Float};
    case Day: return Type{.kind = TypeKind::Date};
    case Timestamp:
    case TimestampWithZone: return Type{.kind = TypeKind::DateTime};
    case Numeric: break;
    default: return Type{};
    }
    const std::optional<int> scale = scaleOf(modifier);
    if (!scale || *scale > mostPlaces) {
        return std::nullopt;
    }
    const int digits = ((modifier - modifierOffset) >> 16) - std::min(*scale, 0);
    return Type{.kind = TypeKind::Decimal, .scale = std::max(*scale, 0), .wide = digits > decimalDigits};
}

struct BoundStatement {
    std::string sql;
    Connection::Values values;
};

/// Each :NAME becomes a parameter of its own, which takes the type of its place.
std::vector<BoundStatement> bind(const std::string& sql, const Bindings& bindings) {
    std::map<size_t, Connection::Values> values;
    const auto replace = [&](size_t statement, std::string_view name) -> std::optional<std::string> {
        const std::optional<std::string> value = bindings.valueOf(name);
        if (!value) {
            return std::nullopt;
        }
        values[statement].push_back(*value);
        const std::string parameter = concat('$', values[statement].size());
        return name == "date" || name == "run_id" ? concat('(', parameter, name == "date" ? "::date)" : "::bigint)")
                                                  : parameter;
    };
    std::vector<BoundStatement> bound;
    for (Statement& statement : splitStatements(sql, replace)) {
        bound.push_back({.sql = std::move(statement.sql), .values = values[bound.size()]});
    }
    return bound;
}

class PostgresCursor final : public Cursor {
public:
    explicit PostgresCursor(PostgresSession& session)
        : session_(session), rows_(session.execute("FETCH 10 FROM batchdesk_rows")) {
        for (int column = 0; column < PQnfields(rows_.get()); ++column) {
            headings_.push_back({.name = PQfname(rows_.get(), column),
                                 .type = typeOf(PQftype(rows_.get(), column), PQfmod(rows_.get(), column))});
        }
    }

    [[nodiscard]] const std::vector<Heading>& headings() const override { return headings_; }

    bool next(Cells& cells) override {
        if (const int count = PQntuples(rows_.get()); ++row_ >= count && count > 0) {
            // About a megabyte at a time, however wide the rows are.
            const size_t wanted = (size_t{1} << 20) * static_cast<size_t>(count) / PQresultMemorySize(rows_.get());
            rows_ = session_.execute(concat("FETCH ", std::max<size_t>(wanted, 1), " FROM batchdesk_rows"));
            row_ = 0;
        }
        if (row_ >= PQntuples(rows_.get())) {
            return false;
        }
        cells.resize(headings_.size());
        for (size_t column = 0; column < cells.size(); ++column) {
            cells[column] = cellOf(static_cast<int>(column));
        }
        return true;
    }

    /// Only a numeric has no type until its values are seen.
    [[nodiscard]] Type typeOfValue(size_t column) const override {
        const std::string_view text = cellOf(static_cast<int>(column)).value_or("");
        const size_t point = std::min(text.find('.'), text.size());
        const int places = static_cast<int>(text.size() - std::min(point + 1, text.size()));
        // Text at least loses nothing.
        return places > mostPlaces || std::cmp_greater(point, wideDigits - places)
                   ? Type{}
                   : Type{.kind = TypeKind::Decimal, .scale = places, .wide = true};
    }

private:
    [[nodiscard]] std::optional<std::string_view> cellOf(int column) const {
        if (PQgetisnull(rows_.get(), row_, column) != 0) {
            return std::nullopt;
        }
        const std::string_view text(PQgetvalue(rows_.get(), row_, column),
                                    static_cast<size_t>(PQgetlength(rows_.get(), row_, column)));
        switch (PQftype(rows_.get(), column)) {
        case Bool: return text == "t" ? "true" : "false";
        case TimestampWithZone: return text.substr(0, text.find_first_of("+-", std::string_view("2024-03-15").size()));
        default: return text;
        }
    }

    PostgresSession& session_;
    PostgresSession::Reply rows_;
    int row_ = -1;
    std::vector<Heading> headings_;
};

class PostgresConnection final : public Connection {
public:
    PostgresConnection(const std::string& url, const std::string& password, const std::string& name, Patience patience)
        : session_(url, password, name, patience) {}

    Result execute(const std::string& sql, const Values& values) override {
        const PostgresSession::Reply reply = send(sql, values);
        Result result{.rows = {}, .changed = changedBy(reply)};
        for (int row = 0; row < PQntuples(reply.get()); ++row) {
            Values& cells = result.rows.emplace_back();
            for (int column = 0; column < PQnfields(reply.get()); ++column) {
                cells.emplace_back(PQgetvalue(reply.get(), row, column));
            }
        }
        return result;
    }

    void begin(const std::string& subject) override {
        // Under a stricter level, the rows of whoever was waited for would not be seen, and so not be replaced.
        send("BEGIN ISOLATION LEVEL READ COMMITTED", {});
        send("SELECT pg_advisory_xact_lock(hashtext('batchdesk'), hashtext(lower($1)))", {subject});
    }

    [[nodiscard]] bool isInTransaction() const override { return session_.isInTransaction(); }

    int64_t runScript(const std::string& sql, const Bindings& bindings) override {
        int64_t changed = 0;
        for (const BoundStatement& statement : bind(sql, bindings)) {
            const PostgresSession::Reply reply = send(statement.sql, statement.values);
            changed += PQresultStatus(reply.get()) == PGRES_COMMAND_OK ? changedBy(reply) : 0;
        }
        return changed;
    }

    std::unique_ptr<Cursor> openCursor(const std::string& sql, const Bindings& bindings,
                                       bool /*yieldsToWriter*/) override {
        const std::vector<BoundStatement> statements = bind(sql, bindings);
        if (statements.size() != 1) {
            throw Fault(notOneQuery);
        }
        send("BEGIN READ ONLY", {});
        send("DECLARE batchdesk_rows NO SCROLL CURSOR FOR " + statements.front().sql, statements.front().values);
        return std::make_unique<PostgresCursor>(session_);
    }

    /// A name is taken as it is written if there is such a table, and otherwise as SQL takes it, in lower case.
    Table describe(const std::string& name) override {
        Table table = describeExactly(name);
        if (table.columns.empty()) {
            table = describeExactly(absl::AsciiStrToLower(name));
        }
        return table;
    }

    [[nodiscard]] std::string sqlType(Type type) const override {
        constexpr std::array<std::string_view, 7> names = {"text", "bigint",    "",       "double precision",
                                                           "date", "timestamp", "boolean"};
        if (type.kind == TypeKind::Decimal || type.wide) {
            return concat("numeric(", type.wide ? 38 : decimalDigits, ", ", type.scale, ')');
        }
        return std::string(names.at(static_cast<size_t>(type.kind)));
    }

    std::unique_ptr<Inserter> prepare(Insertion insertion) override {
        return makeInserter(session_, std::move(insertion));
    }

private:
    PostgresSession::Reply send(const std::string& sql, const Values& values) {
        std::vector<const char*> pointers(values.size());
        std::ranges::transform(values, pointers.begin(), [](const std::string& value) { return value.c_str(); });
        return session_.execute(sql, pointers);
    }

    static int64_t changedBy(const PostgresSession::Reply& reply) {
        return std::strtoll(PQcmdTuples(reply.get()), nullptr, 10);
    }

    Table describeExactly(const std::string& name) {
        const size_t dot = name.find('.');
        Table table{.sqlName = dot == std::string::npos
                                   ? quotedName(name)
                                   : concat(quotedName(name.substr(0, dot)), '.', quotedName(name.substr(dot + 1)))};
        const Result columns =
            execute("SELECT attname, CASE typtype WHEN 'd' THEN typbasetype ELSE atttypid END, "
                    "CASE typtype WHEN 'd' THEN typtypmod ELSE atttypmod END FROM pg_attribute JOIN pg_type ON "
                    "pg_type.oid = atttypid "
                    "WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
                    {table.sqlName});
        for (const Values& column : columns.rows) {
            table.columns.push_back({.name = column[0], .type = {}});
            table.capacities.push_back(capacityOf(static_cast<Oid>(std::stoul(column[1])), std::stoi(column[2])));
        }
        return table;
    }

    PostgresSession session_;
};

} // namespace

std::unique_ptr<Connection> connectToPostgres(const std::string& url, const std::string& password,
                                              const std::string& name, Patience patience) {
    return std::make_unique<PostgresConnection>(url, password, name, patience);
}

} // namespace batchdesk::database
