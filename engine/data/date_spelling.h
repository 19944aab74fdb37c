#pragma once

#include "engine/data/date_format.h"

#include <optional>
#include <vector>

namespace batchdesk {

enum class DateOrder : uint8_t { YearFirst, DayFirst, MonthFirst };

/// How one column of one file writes its dates.
struct DateStyle {
    /// If there are any, nothing else is read.
    std::vector<DateFormat> formats{};
    /// Of dates that end with the year, once one has shown it. One in the other order is then refused.
    std::optional<DateOrder> order{};
    /// Whether that also holds for a date such as 03/04/2024.
    bool isSure = false;
    /// What to try first. It changes no result.
    DateOrder usual = DateOrder::YearFirst;
};

/// What a date shows by its shape alone.
struct DateShape {
    /// It is three numbers, of which the last is the year.
    bool endsWithYear = false;
    std::optional<DateOrder> order{};
};

DateShape shapeOfDate(std::string_view text);

/// `kind` is Date or DateTime.
[[nodiscard]] ValueProblem readDate(std::string_view text, const DateStyle& style, TypeKind kind, int64_t& value);

/// Dates of ten characters, such as 2024-03-15 or 15.03.2024, that a style reads in one way only.
struct PlainDates {
    DateOrder order = DateOrder::YearFirst;
    std::string_view separators;
};

/// It views the style.
std::optional<PlainDates> plainDatesOf(const DateStyle& style);

} // namespace batchdesk
