#include "engine/database/capacity.h"

#include "engine/data/date.h"
#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/system/phrase.h"

#include <absl/strings/numbers.h>

#include <algorithm>

namespace batchdesk::database {
namespace {

struct Digits {
    int significant = 0;
    int places = 0;
};

/// Of a number as formatValue() spells it.
Digits digitsOf(std::string_view number) {
    int exponent = 0;
    if (const size_t e = number.find('e'); e != std::string_view::npos) {
        std::ignore = absl::SimpleAtoi(std::string(number.substr(e + 1)), &exponent);
        number = number.substr(0, e);
    }
    const size_t first = number.find_first_of("123456789");
    if (first == std::string_view::npos) {
        return {};
    }
    const size_t last = number.find_last_of("123456789");
    const size_t point = std::min(number.find('.'), number.size());
    const int lastPlace = static_cast<int>(last) - static_cast<int>(point) + (last < point ? 1 : 0);
    return {.significant = static_cast<int>(last - first) + (first < point && point < last ? 0 : 1),
            .places = std::max(lastPlace - exponent, 0)};
}

/// Whether reading it as a number loses nothing that was written, as it would of 007 or 1e3.
bool isPlainNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const size_t point = std::min(text.find('.'), text.size());
    const auto areDigits = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == std::string_view::npos;
    };
    return areDigits(text.substr(0, point)) && (point == text.size() || areDigits(text.substr(point + 1))) &&
           (point == 1 || text.front() != '0');
}

std::optional<std::string> whyNumberIsNotHeld(const Capacity& capacity, const std::string& text, TypeKind kind) {
    if (double unused = 0; kind == TypeKind::Text && !isPlainNumber(text)) {
        return absl::SimpleAtod(text, &unused)
                   ? std::optional<std::string>(phrase("is text, which the table's column would turn into a number"))
                   : std::nullopt;
    }
    const Digits digits = digitsOf(text);
    if (capacity.places && digits.places > *capacity.places) {
        return phrase("would be rounded, as the table's column keeps %1", counted(*capacity.places, "decimal place"));
    }
    int64_t whole = 0;
    const bool isKeptWhole = capacity.keepsIntegers && kind != TypeKind::Decimal && absl::SimpleAtoi(text, &whole);
    // Beyond 2^53 even trailing zeros are not exact.
    const bool isTooLarge = kind != TypeKind::Float && std::min(text.find('.'), text.size()) > decimalDigits;
    if (capacity.digits && !isKeptWhole && (digits.significant > *capacity.digits || isTooLarge)) {
        return phrase("would be rounded, as the table's column keeps %1 digits", *capacity.digits);
    }
    return std::nullopt;
}

std::optional<std::string> whyMomentIsNotHeld(const Capacity& capacity, const std::string& text) {
    Column moment(Type{.kind = TypeKind::DateTime});
    moment.reset(1);
    // What follows the time of a timestamp with a zone is for the database to read.
    const size_t zone = text.size() > 16 && capacity.keepsTime ? text.find_first_of("Z+-", 16) : std::string::npos;
    if (text.empty() || parseValue(std::string_view(text).substr(0, zone), moment, 0) != ValueProblem::None) {
        return phrase("is not a date such as 2024-03-15, and the database would have to guess");
    }
    const int64_t unit =
        capacity.keepsTime ? powersOfTen.at(static_cast<size_t>(6 - capacity.places.value_or(6))) : microsecondsPerDay;
    if (moment.values<int64_t>().front() % unit != 0) {
        return capacity.keepsTime ? phrase("would be rounded, as the table's column keeps less of a second")
                                  : phrase("would lose its time, as the table's column keeps only dates");
    }
    return std::nullopt;
}

} // namespace

bool Capacity::holdsEvery(Type type) const {
    switch (type.kind) {
    case TypeKind::Text: return holds == Holds::Text || holds == Holds::Anything;
    case TypeKind::Integer: return holds != Holds::Moment && (!digits || (keepsIntegers && !type.wide));
    case TypeKind::Decimal: return holds != Holds::Moment && !digits && places.value_or(type.scale) >= type.scale;
    case TypeKind::Float: return holds != Holds::Moment && !places && digits.value_or(digitsOfDouble) >= digitsOfDouble;
    case TypeKind::DateTime: return holds != Holds::Moment || (keepsTime && places.value_or(6) >= 6);
    default: return true;
    }
}

std::optional<std::string> Capacity::whyNotHeld(const Column& column, Row row) const {
    const Type type = column.type();
    if (holds == Holds::Moment) {
        return whyMomentIsNotHeld(*this, valueText(column, row));
    }
    if (type.isExactNumber() && !type.wide && digits && places.value_or(type.scale) >= type.scale) {
        const int64_t limit = powersOfTen.at(static_cast<size_t>(*digits));
        if (const int64_t value = column.values<int64_t>()[row]; value < limit && value > -limit) {
            return std::nullopt;
        }
    }
    return whyNumberIsNotHeld(*this, valueText(column, row), type.kind);
}

} // namespace batchdesk::database
