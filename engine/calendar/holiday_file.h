#pragma once

#include "engine/data/date.h"
#include "engine/system/path.h"

#include <vector>

namespace batchdesk {

/// A date in any of the usual spellings that can mean only one day.
std::optional<Date> plainDateOf(std::string_view text);

/// A text file with a date on each line, beside which a name may stand. Lines that show no date, such as headings,
/// are passed over. Throws UsageError, whose text starts with `file`.
std::vector<Date> readHolidayFile(const Path& root, const std::string& file);

} // namespace batchdesk
