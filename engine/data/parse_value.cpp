#include "engine/data/parse_value.h"

#include "engine/data/date_spelling.h"
#include "engine/data/utf8.h"
#include "engine/system/phrase.h"

#include <absl/strings/charconv.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace batchdesk {
namespace {

bool allDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit);
}

bool take(std::string_view& text, char c) {
    const bool found = text.starts_with(c);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// Returns whether the number is negative.
bool takeSign(std::string_view& text) {
    return !take(text, '+') && take(text, '-');
}

template <class Signed>
ValueProblem parseExact(std::string_view text, Type type, Signed& value) {
    using Unsigned = std::conditional_t<std::is_same_v<Signed, Wide>, absl::uint128, uint64_t>;
    const bool negative = takeSign(text);
    const size_t point = type.kind == TypeKind::Decimal ? text.find('.') : std::string_view::npos;
    const std::string_view whole = text.substr(0, point);
    const std::string_view fraction = point == std::string_view::npos ? "" : text.substr(point + 1);
    if (whole.size() + fraction.size() == 0 || !allDigits(whole) || !allDigits(fraction)) {
        return ValueProblem::Unreadable;
    }
    const auto scale = static_cast<size_t>(type.scale);
    if (fraction.find_first_not_of('0', scale) != std::string_view::npos) {
        return ValueProblem::TooManyPlaces;
    }
    constexpr auto decimalLimit = static_cast<uint64_t>(powersOfTen[decimalDigits]);
    Unsigned largest = type.kind == TypeKind::Decimal
                           ? decimalLimit - 1
                           : uint64_t{std::numeric_limits<int64_t>::max()} + (negative ? 1 : 0);
    if (type.wide) {
        largest = (Unsigned{decimalLimit} * decimalLimit) - 1;
    }
    const Unsigned safe = (largest - 9) / 10;
    Unsigned size = 0;
    for (size_t i = 0; i < whole.size() + scale; ++i) {
        const std::string_view part =
            i < whole.size() ? whole.substr(i) : fraction.substr(std::min(i - whole.size(), fraction.size()));
        const auto digit = static_cast<uint64_t>(part.empty() ? 0 : part.front() - '0');
        if (size > safe && size > (largest - digit) / 10) {
            return ValueProblem::TooLarge;
        }
        size = (size * 10) + digit;
    }
    value = static_cast<Signed>(negative ? 0 - size : size);
    return ValueProblem::None;
}

ValueProblem parseFloat(std::string_view text, double& value) {
    const bool negative = takeSign(text);
    // The library would also take "nan", "inf" and a second sign.
    if (text.empty() || !(isDigit(text.front()) || text.front() == '.') ||
        text.find_first_of("xX") != std::string_view::npos) {
        return ValueProblem::Unreadable;
    }
    const char* const end = text.data() + text.size();
    const absl::from_chars_result result = absl::from_chars(text.data(), end, value);
    if (result.ptr != end) {
        return ValueProblem::Unreadable;
    }
    // Minus zero would group apart from zero, and print as "-0".
    value = negative && value != 0 ? -value : value;
    return result.ec == std::errc{} && std::isfinite(value) ? ValueProblem::None : ValueProblem::TooLarge;
}

ValueProblem parseMoment(std::string_view text, TypeKind kind, int64_t& value) {
    static const DateStyle iso{.formats = {DateFormat("yyyy-MM-dd"), DateFormat("yyyyMMdd")}};
    const ValueProblem problem = readDate(text, iso, kind, value);
    return problem == ValueProblem::NotInFormat ? ValueProblem::Unreadable : problem;
}

ValueProblem parseBoolean(std::string_view text, int64_t& value) {
    const auto is = [text](std::string_view word) {
        return std::ranges::equal(text, word, {}, [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    };
    value = is("true") || is("1") || is("yes") || is("y") ? 1 : 0;
    return value == 1 || is("false") || is("0") || is("no") || is("n") ? ValueProblem::None : ValueProblem::Unreadable;
}

std::string_view expectation(TypeKind kind) {
    switch (kind) {
    case TypeKind::Integer: return phrase("a whole number such as 1234");
    case TypeKind::Decimal:
    case TypeKind::Float: return phrase("a number such as 1234.5");
    case TypeKind::Date: return phrase("a date such as 2024-03-15");
    case TypeKind::DateTime: return phrase("a date and time such as 2024-03-15 09:30:00");
    case TypeKind::Boolean: return phrase("true or false");
    case TypeKind::Text: break;
    }
    return "text";
}

} // namespace

ValueProblem parseValue(std::string_view text, Column& column, size_t row) {
    switch (column.type().kind) {
    case TypeKind::Integer:
    case TypeKind::Decimal:
        return column.type().wide ? parseExact(text, column.type(), column.values<Wide>()[row])
                                  : parseExact(text, column.type(), column.values<int64_t>()[row]);
    case TypeKind::Float: return parseFloat(text, column.values<double>()[row]);
    case TypeKind::Date:
    case TypeKind::DateTime: return parseMoment(text, column.type().kind, column.values<int64_t>()[row]);
    case TypeKind::Boolean: return parseBoolean(text, column.values<int64_t>()[row]);
    case TypeKind::Text: column.values<std::string_view>()[row] = text;
    }
    return ValueProblem::None;
}

std::string describe(ValueProblem problem, Type type) {
    switch (problem) {
    case ValueProblem::HasTime: return phrase("has a time of day, which a date would lose");
    case ValueProblem::HasZone: return phrase("has a time zone, which a datetime would lose");
    case ValueProblem::NoSuchDay: return phrase("is not a day of the calendar");
    case ValueProblem::TooLarge:
        return type.kind == TypeKind::Decimal
                   ? phrase("has more than %1 before the point",
                            counted((type.wide ? wideDigits : decimalDigits) - type.scale, "digit"))
                   : phrase("is out of range for the type %1", type.name());
    case ValueProblem::TooManyPlaces:
        return type.kind == TypeKind::Decimal
                   ? phrase("has more than %1; raise `scale` to keep them", counted(type.scale, "decimal place"))
                   : phrase("is finer than a microsecond");
    default: return phrase("is not %1", expectation(type.kind));
    }
}

std::optional<Date> parseDate(std::string_view text) {
    int64_t days = 0;
    // The lengths keep out a date that lacks a digit, which in an argument is a slip.
    return (text.size() == 10 || (text.size() == 8 && allDigits(text))) &&
                   parseMoment(text, TypeKind::Date, days) == ValueProblem::None
               ? std::optional(dateFromDayNumber(days))
               : std::nullopt;
}

} // namespace batchdesk
