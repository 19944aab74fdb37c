#pragma once

#include "engine/pipeline/skip.h"
#include "engine/readers/columns/column_spec.h"
#include "engine/readers/csv/dialect.h"

#include <optional>

namespace batchdesk::test {

struct SerialRecord {
    int64_t line = 0;
    std::string raw;
    /// Nothing for a good record.
    std::optional<SkipCause> cause{};
    std::string badColumn{};
    std::vector<std::string> values{};
};

/// The reading rules as plainly as they can be written: one character at a time over the whole text, with no blocks,
/// threads or SIMD. It shares no splitting code with the engine's reader, for which it is the oracle.
std::vector<SerialRecord> readSerially(std::string_view text, csv::Dialect dialect,
                                       const std::vector<ColumnSpec>& columns);

} // namespace batchdesk::test
