#pragma once

#include "engine/data/plain_values.h"
#include "engine/readers/columns/column_spec.h"

#include <QtGlobal>

namespace batchdesk {

/// Reads one cell of every row into its column: quickly while the cells are plain, and any other in full.
///
/// `Cells` is cheap to copy, and has for each row:
///  - plain(): the cell if it is plain, and otherwise anything that is not. Eight bytes after it can be read.
///  - value(): the cell, however it is written.
///  - isLiteral(): whether it is a number of the format's own, for which the file's conventions do not count.
template <class Cells>
class Conversion {
public:
    Conversion(Cells cells, const ColumnSpec& spec, Column& column, Batch& batch)
        : cells_(cells), spec_(spec), column_(column), batch_(batch) {}

    void run() {
        const NumberStyle& numbers = spec_.spelling.numbers;
        const int scale = spec_.field.type.scale;
        const TypeKind kind = spec_.field.type.kind;
        if (kind == TypeKind::Text) {
            readTexts();
        } else if (kind == TypeKind::Integer || numbers.isImplied) {
            readPlainFirst([](std::string_view text, int64_t& value) { return plain::readInteger(text, value); });
        } else if (kind == TypeKind::Decimal && (scale < 3 || numbers.trust != NumberStyle::Trust::Doubtful)) {
            readPlainFirst([scale, mark = numbers.mark](std::string_view text, int64_t& value) {
                return plain::readDecimal(text, scale, mark, value);
            });
        } else if (const std::optional<PlainDates> dates = plainDatesOf(spec_.spelling.dates);
                   kind == TypeKind::Date && dates) {
            switch (dates->order) {
            case DateOrder::YearFirst: readDates<DateOrder::YearFirst>(dates->separators); break;
            case DateOrder::DayFirst: readDates<DateOrder::DayFirst>(dates->separators); break;
            case DateOrder::MonthFirst: readDates<DateOrder::MonthFirst>(dates->separators); break;
            }
        } else {
            for (Row row = 0; row < batch_.rowCount(); ++row) {
                readInFull(row);
            }
        }
    }

private:
    template <DateOrder Order>
    void readDates(std::string_view separators) {
        readPlainFirst([dates = plain::DateReader<Order>(separators)](std::string_view text, int64_t& value) mutable {
            return dates.read(text, value);
        });
    }

    void readPlainFirst(auto readPlain) {
        for (size_t row = readPlainRun(0, readPlain); row < batch_.rowCount(); row = readPlainRun(row + 1, readPlain)) {
            readInFull(static_cast<Row>(row));
        }
    }

    /// Returns the first row from `row` on that is not plain. With no call in it, the loop keeps all in registers.
    [[nodiscard]] Q_NEVER_INLINE size_t readPlainRun(size_t row, auto readPlain) const {
        const Cells cells = cells_;
        int64_t* const values = column_.values<int64_t>().data();
        for (const size_t rows = batch_.rowCount(); row < rows; ++row) {
            if (!readPlain(cells.plain(row), values[row])) [[unlikely]] {
                break;
            }
        }
        return row;
    }

    void readTexts() {
        const Cells cells = cells_;
        const bool required = spec_.required;
        std::string_view* const values = column_.values<std::string_view>().data();
        uint8_t* const nulls = column_.nullFlags().data();
        const auto rows = static_cast<Row>(batch_.rowCount());
        for (Row row = 0; row < rows; ++row) {
            const std::string_view value = cells.value(row);
            values[row] = value;
            nulls[row] = value.empty() ? 1 : 0;
            if (required && value.empty()) [[unlikely]] {
                readInFull(row);
            }
        }
    }

    void readInFull(Row row) {
        if (cells_.isLiteral(row) && !literal_) {
            literal_ = spec_;
            literal_->spelling.numbers = {.isImplied = spec_.spelling.numbers.isImplied};
        }
        readCell(cells_.value(row), literal_ && cells_.isLiteral(row) ? *literal_ : spec_, column_, batch_, row);
    }

    Cells cells_;
    const ColumnSpec& spec_;
    std::optional<ColumnSpec> literal_;
    Column& column_;
    Batch& batch_;
};

} // namespace batchdesk
