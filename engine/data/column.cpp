#include "engine/data/column.h"

#include <algorithm>
#include <numeric>

namespace batchdesk {

Column Column::gather(std::span<const Row> rows) const {
    Column result(type_);
    result.reset(rows.size());
    withStorage(type_, [&]<class T>(T) {
        std::ranges::transform(rows, result.values<T>().begin(), [from = values<T>()](Row row) { return from[row]; });
    });
    if (mayHaveNulls()) {
        std::ranges::transform(rows, result.nullFlags().begin(), [this](Row row) { return nulls_[row]; });
    }
    return result;
}

void Column::appendFrom(const Column& other, size_t row, TextArena& arena) {
    if (other.isNull(row)) {
        appendNull();
    } else if (type_.kind == TypeKind::Text) {
        append(arena.keep(other.values<std::string_view>()[row]));
    } else {
        withStorage(type_, [&]<class T>(T) { append(other.values<T>()[row]); });
    }
}

void selectAll(Selection& selection, size_t rows) {
    selection.resize(rows);
    std::iota(selection.begin(), selection.end(), Row{0});
}

} // namespace batchdesk
