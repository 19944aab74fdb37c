#pragma once

#include "engine/readers/csv/csv_layout.h"

#include <optional>

namespace batchdesk::csv {

/// Guesses where the first record at or after `from` starts, without knowing what came before. Nothing if no line
/// starts there. A wrong guess costs time, but never changes a result. `from` is at least 1.
std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from, const CsvLayout& layout);

} // namespace batchdesk::csv
