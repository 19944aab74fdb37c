#pragma once

#include "engine/data/parse_value.h"
#include "engine/data/qt_date.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"

namespace batchdesk {

/// The value of a command-line option that takes a date. Throws UsageError.
inline Date dateArgument(std::string_view option, std::string_view text) {
    if (text == "today" || text == "yesterday") {
        return text == "today" ? today() : yesterday();
    }
    if (const std::optional<Date> date = parseDate(text)) {
        return *date;
    }
    throw UsageError(concat(option, ": \"", text, "\" is not a date. Write 20240315, 2024-03-15, today or yesterday."));
}

} // namespace batchdesk
