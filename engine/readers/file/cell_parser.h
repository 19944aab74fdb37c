#pragma once

#include "engine/readers/file/layout.h"

#include <vector>

namespace batchdesk {

/// A parser that cuts each record into cells as it splits it.
class CellParser : public BlockParser {
public:
    struct Cell {
        /// Eight bytes after it can be read.
        std::string_view text = std::string_view("\0\0\0\0\0\0\0\0", 8).substr(0, 0);
        /// See Conversion.
        bool isLiteral = false;
    };

    CellParser(const Layout& layout, FieldSet used) : BlockParser(layout, std::move(used)), columns_(layout.columns) {}

    std::string_view sampleCell(size_t column, Row row, Batch& batch) const final;

    /// A copy that suits a Cell.
    static std::string_view keep(std::string_view text, TextArena& arena);

protected:
    /// Returns the row's cells, one for each column, for the caller to set. They are good until the next call.
    std::span<Cell> addRow(Batch& batch, Origin origin);

private:
    void convert(size_t column, Batch& batch) const final;

    const std::vector<ColumnSpec>& columns_;
    std::vector<Cell> cells_;
};

} // namespace batchdesk
