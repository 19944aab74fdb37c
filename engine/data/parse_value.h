#pragma once

#include "engine/data/column.h"
#include "engine/data/date.h"

#include <optional>
#include <string>
#include <string_view>

namespace batchdesk {

enum class ValueProblem : uint8_t { None, Unreadable, TooLarge, TooManyPlaces, NoSuchDay };

/// Reads trimmed, non-empty `text` into a row of `column`. Text is viewed, not copied.
[[nodiscard]] ValueProblem parseValue(std::string_view text, Column& column, size_t row);

/// The end of a sentence about the value: "is not a whole number".
std::string describe(ValueProblem problem, Type type);

/// yyyy-MM-dd or yyyyMMdd.
std::optional<Date> parseDate(std::string_view text);

} // namespace batchdesk
