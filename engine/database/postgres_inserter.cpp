#include "engine/database/postgres_inserter.h"

#include "engine/data/byte_buffer.h"
#include "engine/data/format_value.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk::database {
namespace {

void appendForCopy(std::string_view text, ByteBuffer& data) {
    char* out = data.room(2 * text.size());
    for (const char c : text) {
        if (c == '\\' || c == '\t' || c == '\n' || c == '\r') {
            *out++ = '\\';
        }
        *out++ = c;
    }
    data.advanceTo(out);
}

class PostgresInserter final : public Inserter {
public:
    PostgresInserter(PostgresSession& session, Insertion insertion)
        : session_(session), insertion_(std::move(insertion)) {}

    std::optional<std::string> insert(const TableView& table) override {
        if (hasZeroByte(table)) {
            return phrase("text cannot hold a zero byte");
        }
        try {
            insertion_.key.empty() ? copy(table) : upsert(table);
            return std::nullopt;
        } catch (const PostgresSession::DataError& error) {
            return error.reason;
        }
    }

private:
    /// A parameter would silently end there.
    static bool hasZeroByte(const TableView& table) {
        return std::ranges::any_of(table.columns, [&table](const Column* column) {
            return column->type().kind == TypeKind::Text && std::ranges::any_of(table.rows, [column](Row row) {
                       return !column->isNull(row) &&
                              column->values<std::string_view>()[row].find('\0') != std::string_view::npos;
                   });
        });
    }

    /// The value is not null. It is good until the next call.
    std::string_view spell(const TableView& table, size_t index, Row row) {
        const Column& column = *table.columns[index];
        const Capacity& capacity = insertion_.table.capacities[insertion_.columns[index]];
        if (column.type().kind == TypeKind::Boolean && capacity.holds == Capacity::Holds::Number) {
            return column.values<int64_t>()[row] != 0 ? "1" : "0";
        }
        const std::string_view text = valueView(column, row, room_);
        // A column of whole numbers does not take 2.00.
        const size_t point =
            capacity.holds == Capacity::Holds::Number && capacity.places == 0 ? text.find('.') : std::string_view::npos;
        return point != std::string_view::npos && text.find_first_not_of('0', point + 1) == std::string_view::npos
                   ? text.substr(0, point)
                   : text;
    }

    void copy(const TableView& table) {
        constexpr size_t pieceBytes = size_t{16} * 1024;
        Rows rest = table.rows;
        session_.copy(concat("COPY ", insertion_.sqlTarget(), " FROM STDIN"), [&] {
            for (data_.clear(); !rest.empty() && data_.size() < pieceBytes; rest = rest.subspan(1)) {
                appendRow(table, rest.front());
            }
            return data_.view();
        });
    }

    void appendRow(const TableView& table, Row row) {
        for (size_t index = 0; index < insertion_.columns.size(); ++index) {
            if (index >= table.columns.size()) {
                appendForCopy(insertion_.stamps[index - table.columns.size()], data_);
            } else if (table.columns[index]->isNull(row)) {
                data_.append("\\N");
            } else {
                appendForCopy(spell(table, index, row), data_);
            }
            data_.append(index + 1 < insertion_.columns.size() ? '\t' : '\n');
        }
    }

    void upsert(const TableView& table) {
        constexpr size_t valuesAtOnce = 5000;
        for (Rows rest = table.rows; !rest.empty();) {
            const Rows rows =
                rest.first(std::min(rest.size(), std::max<size_t>(valuesAtOnce / table.columns.size(), 1)));
            rest = rest.subspan(rows.size());
            std::deque<std::string> texts;
            std::vector<const char*> values;
            std::vector<std::string> tuples;
            for (const Row row : rows) {
                std::string& tuple = tuples.emplace_back();
                for (size_t index = 0; index < table.columns.size(); ++index) {
                    values.push_back(table.columns[index]->isNull(row)
                                         ? nullptr
                                         : texts.emplace_back(spell(table, index, row)).c_str());
                    tuple += concat(index == 0 ? "($" : ",$", values.size());
                }
                tuple += ')';
            }
            session_.execute(
                concat("INSERT INTO ", insertion_.sqlTarget(), " VALUES ", joined(tuples), insertion_.sqlOnConflict()),
                values);
        }
    }

    PostgresSession& session_;
    Insertion insertion_;
    ByteBuffer data_;
    ValueRoom room_{};
};

} // namespace

std::unique_ptr<Inserter> makeInserter(PostgresSession& session, Insertion insertion) {
    return std::make_unique<PostgresInserter>(session, std::move(insertion));
}

} // namespace batchdesk::database
