#pragma once

#include "engine/readers/column_spec.h"
#include "engine/readers/csv/dialect.h"
#include "engine/readers/text_source.h"

namespace batchdesk::csv {

/// How one file's records are laid out.
struct Layout {
    Dialect dialect;
    /// Fields in a record, including those that no column reads.
    uint32_t width = 0;
    std::vector<ColumnSpec> columns;
    /// For each column, its field.
    std::vector<uint32_t> fields;
    /// As in the file; empty if there is none.
    std::string header{};
    /// Whether 1.500 could be fifteen hundred.
    bool pointMayGroup = false;
    /// Where the records start in the text.
    uint64_t dataOffset = 0;
    int64_t dataLine = 1;
};

/// The columns are the fields, in order.
Layout layoutByPosition(Dialect dialect, std::vector<ColumnSpec> columns);

/// Finds the columns by name in the first line that is not blank. Without `columns`, every name there is a text
/// column. Throws Fault.
Layout layoutFromHeader(Dialect dialect, std::vector<ColumnSpec> columns, TextSource& text, const std::string& file);

/// Throws the Fault for a record over the size limit.
[[noreturn]] void failAsTooLong(const std::string& file, int64_t line);

} // namespace batchdesk::csv
