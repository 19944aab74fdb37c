#pragma once

#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"

#include <optional>

namespace batchdesk {

/// One record, for a processor that is written a record at a time. A name that is no column's throws Fault.
class Record {
public:
    Record(const Schema& schema, Batch& batch, Row row) : schema_(schema), batch_(batch), row_(row) {}

    [[nodiscard]] bool isNull(std::string_view column) const { return at(column).isNull(row_); }
    /// Any value, exactly as it would be written; empty for a null.
    [[nodiscard]] std::string text(std::string_view column) const;
    /// Nothing for a null. Throws Fault unless the column is of integers.
    [[nodiscard]] std::optional<int64_t> integer(std::string_view column) const;

    /// `value` is read as a cell of the column's type would be. One that does not fit skips the record.
    void set(std::string_view column, std::string_view value);
    void set(std::string_view column, int64_t value) { set(column, std::to_string(value)); }
    void skip(std::string reason) { batch_.skipRow(row_, {.text = std::move(reason)}); }
    void filter() { isFiltered_ = true; }

    [[nodiscard]] bool isFiltered() const { return isFiltered_; }

private:
    [[nodiscard]] size_t positionOf(std::string_view column) const;
    [[nodiscard]] const Column& at(std::string_view column) const { return batch_.columns[positionOf(column)]; }

    const Schema& schema_;
    Batch& batch_;
    Row row_;
    bool isFiltered_ = false;
};

} // namespace batchdesk
