#include "engine/readers/file/cell_parser.h"

#include "engine/readers/columns/conversion.h"

namespace batchdesk {
namespace {

struct ColumnOfCells {
    const CellParser::Cell* first;
    size_t stride;

    [[nodiscard]] std::string_view plain(size_t row) const { return value(row); }
    [[nodiscard]] std::string_view value(size_t row) const { return first[row * stride].text; }
    [[nodiscard]] bool isLiteral(size_t row) const { return first[row * stride].isLiteral; }
};

} // namespace

std::string_view CellParser::sampleCell(size_t column, Row row, Batch& /*batch*/) const {
    const Cell& cell = cells_[(row * columns_.size()) + column];
    return cell.isLiteral ? "" : cell.text;
}

std::string_view CellParser::keep(std::string_view text, TextArena& arena) {
    const std::span<char> copy = arena.allocate(text.size() + plain::wordSize);
    std::fill(std::ranges::copy(text, copy.begin()).out, copy.end(), '\0');
    return {copy.data(), text.size()};
}

std::span<CellParser::Cell> CellParser::addRow(Batch& batch, Origin origin) {
    const size_t first = batch.rowCount() * columns_.size();
    batch.origins.push_back(origin);
    cells_.resize(std::max(cells_.size(), first + columns_.size()));
    return std::span(cells_).subspan(first, columns_.size());
}

void CellParser::convert(size_t column, Batch& batch) const {
    Conversion(ColumnOfCells{.first = &cells_[column], .stride = columns_.size()}, columns_[column],
               batch.columns[column], batch)
        .run();
}

} // namespace batchdesk
