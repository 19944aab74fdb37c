#pragma once

#include "engine/data/column.h"
#include "engine/data/date.h"

#include <optional>
#include <string>
#include <string_view>

namespace batchdesk {

enum class ValueProblem : uint8_t {
    None,
    Unreadable,
    TooLarge,
    TooManyPlaces,
    NoSuchDay,
    HasTime,
    HasZone,
    // The rest come only from a Spelling.
    OtherMark,
    TwoWayNumber,
    OtherCurrency,
    CutShort,
    MarkInImplied,
    TwoWayDate,
    OtherOrder,
    ShortYear,
    NotInFormat
};

/// Reads trimmed, non-empty `text` in its plain spelling into a row of `column`. Text is viewed, not copied.
[[nodiscard]] ValueProblem parseValue(std::string_view text, Column& column, size_t row);

/// The end of a sentence about the value: "is not a whole number".
std::string describe(ValueProblem problem, Type type);

/// yyyy-MM-dd or yyyyMMdd.
std::optional<Date> parseDate(std::string_view text);

} // namespace batchdesk
