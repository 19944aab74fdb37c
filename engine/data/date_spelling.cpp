#include "engine/data/date_spelling.h"

#include "engine/data/date.h"
#include "engine/system/concat.h"

#include <span>
#include <utility>

namespace batchdesk {
namespace {

std::vector<DateFormat> formatsOf(std::initializer_list<std::string_view> patterns) {
    return {patterns.begin(), patterns.end()};
}

/// By the first of the formats that the text has.
ValueProblem readAny(std::span<const DateFormat> formats, std::string_view text, DateFields& fields) {
    ValueProblem problem = ValueProblem::Unreadable;
    for (auto format = formats.begin(); format != formats.end() && problem == ValueProblem::Unreadable; ++format) {
        problem = format->read(text, fields);
    }
    return problem;
}

/// Gives the first number as the day, whether or not it is.
ValueProblem readYearLast(std::string_view text, DateFields& fields) {
    static const std::vector<DateFormat> formats = formatsOf({"d/M/yyyy", "d. M. yyyy", "d-M-yyyy", "d. M. yyyy."});
    // Most dates start with their year, and this spares them the tries.
    return text.substr(0, 3).find_first_of("/.-") == std::string_view::npos ? ValueProblem::Unreadable
                                                                            : readAny(formats, text, fields);
}

std::optional<DateOrder> orderShownBy(const DateFields& fields) {
    if ((fields.day > 12) == (fields.month > 12) ||
        !makeDate(fields.year, std::min(fields.day, fields.month), std::max(fields.day, fields.month))) {
        return std::nullopt;
    }
    return fields.day > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

ValueProblem putInOrder(DateFields& fields, const DateStyle& style) {
    const std::optional<DateOrder> shown = orderShownBy(fields);
    if (shown && style.order && shown != style.order) {
        return ValueProblem::OtherOrder;
    }
    if (fields.day <= 12 && fields.month <= 12 && fields.day != fields.month && fields.day * fields.month > 0 &&
        !style.isSure) {
        return ValueProblem::TwoWayDate;
    }
    if ((shown ? shown : style.order) == DateOrder::MonthFirst) {
        std::swap(fields.day, fields.month);
    }
    return ValueProblem::None;
}

ValueProblem readUsual(std::string_view text, const DateStyle& style, DateFields& fields) {
    static const std::vector<DateFormat> oneWay =
        formatsOf({"yyyy-M-d", "yyyyMMdd", "yyyy/M/d", "yyyy. M. d", "yyyy. M. d.", "yyyy년 M월 d일", "yyyy年 M月 d日",
                   "yyyyMMddHHmmss", "d MMM yyyy", "d-MMM-yyyy", "d. MMM yyyy", "d/MMM/yyyy", "MMM d, yyyy",
                   "MMM d yyyy", "EEE, MMM d, yyyy", "EEE, d MMM yyyy"});
    static const std::vector<DateFormat> shortYears =
        formatsOf({"d/M/yy", "d. M. yy", "d-M-yy", "d-MMM-yy", "d MMM yy", "yyMMdd"});
    if (const ValueProblem problem = readYearLast(text, fields); problem != ValueProblem::Unreadable) {
        return problem == ValueProblem::None ? putInOrder(fields, style) : problem;
    }
    const ValueProblem problem = readAny(oneWay, text, fields);
    return problem == ValueProblem::Unreadable && readAny(shortYears, text, fields) == ValueProblem::None
               ? ValueProblem::ShortYear
               : problem;
}

/// Formats that give different dates for one text leave it as open as having none.
ValueProblem readFormatted(std::string_view text, std::span<const DateFormat> formats, TypeKind kind, int64_t& value) {
    ValueProblem result = ValueProblem::NotInFormat;
    for (const DateFormat& format : formats) {
        DateFields fields;
        int64_t own = 0;
        ValueProblem problem = format.read(text, fields);
        problem = problem == ValueProblem::None ? fields.toValue(kind, own) : problem;
        if (problem == ValueProblem::None && result == ValueProblem::None && own != value) {
            return ValueProblem::TwoWayDate;
        }
        if (problem != ValueProblem::Unreadable && result != ValueProblem::None) {
            result = problem;
            value = own;
        }
    }
    return result;
}

} // namespace

DateShape shapeOfDate(std::string_view text) {
    DateFields fields;
    return readYearLast(text, fields) == ValueProblem::None
               ? DateShape{.endsWithYear = true, .order = orderShownBy(fields)}
               : DateShape{};
}

ValueProblem readDate(std::string_view text, const DateStyle& style, TypeKind kind, int64_t& value) {
    if (!style.formats.empty()) {
        return readFormatted(text, style.formats, kind, value);
    }
    DateFields fields;
    const ValueProblem problem = readUsual(text, style, fields);
    return problem == ValueProblem::None ? fields.toValue(kind, value) : problem;
}

std::optional<PlainDates> plainDatesOf(const DateStyle& style) {
    constexpr std::string_view separators = "-./";
    if (style.formats.empty()) {
        return PlainDates{.order = style.usual, .separators = separators};
    }
    for (size_t index = 0; index < separators.size() && style.formats.size() == 1; ++index) {
        const char between = separators[index];
        const std::array patterns = {concat("yyyy", between, "MM", between, "dd"),
                                     concat("dd", between, "MM", between, "yyyy"),
                                     concat("MM", between, "dd", between, "yyyy")};
        if (const auto found = std::ranges::find(patterns, style.formats.front().pattern()); found != patterns.end()) {
            return PlainDates{.order = static_cast<DateOrder>(found - patterns.begin()),
                              .separators = separators.substr(index, 1)};
        }
    }
    return std::nullopt;
}

} // namespace batchdesk
