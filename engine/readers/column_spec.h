#pragma once

#include "engine/data/schema.h"
#include "engine/options/options.h"
#include "engine/pipeline/batch.h"

namespace batchdesk {

constexpr size_t mostColumns = 10'000;

/// One entry of a reader's `columns`.
struct ColumnSpec {
    Field field;
    bool required = false;

    static const OptionSpecs& options();
    /// Empty if the reader has no `columns`. Throws OptionError.
    static std::vector<ColumnSpec> from(const Options& reader);
};

Schema schemaOf(std::span<const ColumnSpec> columns);

/// Reads a cell of any spelling into its row of `column`, or skips the row. An empty cell is null.
void readCell(std::string_view cell, const ColumnSpec& spec, Column& column, Batch& batch, Row row);

/// Skips the row if the cell is a number such as 1.500, whose point could be a decimal mark or group thousands.
void skipIfTwoWay(std::string_view cell, const ColumnSpec& spec, Batch& batch, Row row);

} // namespace batchdesk
