#include "engine/database/sqlite_inserter.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <absl/strings/charconv.h>

#include <algorithm>
#include <cmath>

namespace batchdesk::database {
namespace {

/// Gives the values of one column to a statement.
class Feed {
public:
    Feed(const Column& column, const Capacity& capacity) : column_(column) {
        const Type type = column.type();
        const bool isStoredAsText = capacity.holds == Capacity::Holds::Text;
        if (type.kind == TypeKind::Text) {
            way_ = Way::Text;
        } else if (isStoredAsText || type.kind == TypeKind::Date || type.kind == TypeKind::DateTime) {
            way_ = Way::Spelt;
        } else if (type.kind == TypeKind::Float) {
            way_ = Way::Float;
        } else {
            way_ = type.wide ? Way::WideNumber : Way::Number;
            unit_ = std::pow(10.0, type.scale);
        }
    }

    /// `room` lasts until the statement has run.
    void bind(sqlite3_stmt* statement, int index, Row row, char* room) const {
        if (column_.isNull(row)) {
            sqlite3_bind_null(statement, index);
            return;
        }
        switch (way_) {
        case Way::Text: bindText(statement, index, column_.values<std::string_view>()[row]); break;
        case Way::Spelt: bindText(statement, index, {room, formatValue(column_, row, room)}); break;
        case Way::Float: sqlite3_bind_double(statement, index, column_.values<double>()[row]); break;
        case Way::Number: bindNumber(statement, index, column_.values<int64_t>()[row]); break;
        case Way::WideNumber: bindWide(statement, index, row, room);
        }
    }

    static void bindText(sqlite3_stmt* statement, int index, std::string_view text) {
        sqlite3_bind_text(statement, index, text.empty() ? "" : text.data(), static_cast<int>(text.size()),
                          SQLITE_STATIC);
    }

private:
    enum class Way : uint8_t { Text, Spelt, Float, Number, WideNumber };

    /// Capacity has seen to it that a double is enough for a decimal.
    void bindNumber(sqlite3_stmt* statement, int index, int64_t value) const {
        unit_ == 1 ? sqlite3_bind_int64(statement, index, value)
                   : sqlite3_bind_double(statement, index, static_cast<double>(value) / unit_);
    }

    void bindWide(sqlite3_stmt* statement, int index, Row row, char* room) const {
        const Wide value = column_.values<Wide>()[row];
        double nearest = 0;
        absl::from_chars(room, formatValue(column_, row, room), nearest);
        unit_ == 1 && value == static_cast<int64_t>(value)
            ? sqlite3_bind_int64(statement, index, static_cast<int64_t>(value))
            : sqlite3_bind_double(statement, index, nearest);
    }

    const Column& column_;
    Way way_ = Way::Text;
    double unit_ = 1;
};

class SqliteInserter final : public Inserter {
public:
    SqliteInserter(SqliteSession& session, Insertion insertion, bool isView)
        : session_(session),
          insertion_(std::move(insertion)),
          isView_(isView),
          width_(insertion_.columns.size() - insertion_.stamps.size()),
          // Many rows in a statement save most of what a statement costs.
          manyRows_(std::clamp<size_t>(900 / width_, 1, 50)),
          forMany_(prepare(manyRows_)),
          forOne_(prepare(1)),
          room_(manyRows_ * width_ * longestFormattedValue) {}

    std::optional<std::string> insert(const TableView& table) override {
        std::vector<Feed> feeds;
        feeds.reserve(width_);
        for (size_t column = 0; column < width_; ++column) {
            feeds.emplace_back(*table.columns[column], insertion_.table.capacities[insertion_.columns[column]]);
        }
        std::optional<std::string> refusal;
        for (Rows rest = table.rows; !rest.empty() && !refusal;) {
            const size_t count = rest.size() >= manyRows_ ? manyRows_ : 1;
            refusal = insert((count == 1 ? forOne_ : forMany_).get(), feeds, rest.first(count));
            rest = rest.subspan(count);
        }
        return refusal;
    }

private:
    /// The stamps are the first parameters, and are bound once.
    SqliteSession::Statement prepare(size_t rowCount) {
        const size_t stampCount = insertion_.stamps.size();
        std::vector<std::string> rows(rowCount);
        size_t number = stampCount;
        for (std::string& row : rows) {
            for (size_t column = 0; column < insertion_.columns.size(); ++column) {
                row += concat(column == 0 ? "(?" : ",?", column < width_ ? ++number : column - width_ + 1);
            }
            row += ')';
        }
        SqliteSession::Statement statement = session_.prepare(
            concat("INSERT INTO ", insertion_.sqlTarget(), " VALUES ", joined(rows), insertion_.sqlOnConflict()));
        for (size_t stamp = 0; stamp < stampCount; ++stamp) {
            Feed::bindText(statement.get(), static_cast<int>(stamp + 1), insertion_.stamps[stamp]);
        }
        return statement;
    }

    std::optional<std::string> insert(sqlite3_stmt* statement, std::span<const Feed> feeds, Rows rows) {
        int index = static_cast<int>(insertion_.stamps.size());
        char* room = room_.data();
        for (const Row row : rows) {
            for (const Feed& feed : feeds) {
                feed.bind(statement, ++index, row, room);
                room += longestFormattedValue;
            }
        }
        const int code = session_.tryStep(statement);
        const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> resetAfterwards(statement, sqlite3_reset);
        // A trigger can roll back the whole transaction, which is no refusal of one row.
        if ((code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH || code == SQLITE_TOOBIG) &&
            sqlite3_get_autocommit(session_.handle()) == 0) {
            return sqlite3_errmsg(session_.handle());
        }
        session_.check(code);
        if (!isView_ && sqlite3_changes(session_.handle()) != std::ssize(rows)) {
            return phrase("a constraint or a trigger of the table ignores it");
        }
        return std::nullopt;
    }

    SqliteSession& session_;
    Insertion insertion_;
    bool isView_;
    size_t width_;
    size_t manyRows_;
    SqliteSession::Statement forMany_;
    SqliteSession::Statement forOne_;
    std::vector<char> room_;
};

} // namespace

std::unique_ptr<Inserter> makeInserter(SqliteSession& session, Insertion insertion, bool isView) {
    return std::make_unique<SqliteInserter>(session, std::move(insertion), isView);
}

} // namespace batchdesk::database
