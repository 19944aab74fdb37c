#include "engine/data/column.h"

#include <numeric>

namespace batchdesk {

void selectAll(Selection& selection, size_t rows) {
    selection.resize(rows);
    std::iota(selection.begin(), selection.end(), Row{0});
}

} // namespace batchdesk
