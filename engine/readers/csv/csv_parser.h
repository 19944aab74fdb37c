#pragma once

#include "engine/readers/csv/csv_layout.h"

namespace batchdesk::csv {

/// `layout` outlives the parser.
std::unique_ptr<BlockParser> makeParser(const CsvLayout& layout, FieldSet used);

} // namespace batchdesk::csv
