#include "engine/data/qt_date.h"
#include "engine/expression/conversion.h"
#include "engine/system/phrase.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace batchdesk {
namespace {

using std::chrono::year_month_day;

int64_t inCalendar(const Cell& cell, Wide days) {
    return days >= dayNumber(allDates.first) && days <= dayNumber(allDates.last)
               ? static_cast<int64_t>(days)
               : cell.fail<int64_t>(phrase("the date is outside the years 1 to 9999"));
}

Formula dateOf(const Formula& moment) {
    return convert(asMoment(moment), dateType);
}

Formula partOfDate(Arguments arguments, int64_t (*part)(Date)) {
    return mapValues<int64_t>(integerType, {dateOf(arguments[0])},
                              [part](const Cell&, int64_t days) { return part(dateFromDayNumber(days)); });
}

int64_t timeOfDay(int64_t moment) {
    return ((moment % microsecondsPerDay) + microsecondsPerDay) % microsecondsPerDay;
}

template <int64_t SecondsInUnit, int64_t UnitsInNext>
Formula partOfTime(Arguments arguments) {
    return mapValues<int64_t>(integerType, {convert(asMoment(arguments[0]), dateTimeType)},
                              [](const Cell&, int64_t moment) {
                                  return timeOfDay(moment) / microsecondsPerSecond / SecondsInUnit % UnitsInNext;
                              });
}

Formula now(Arguments /*none*/) {
    return {dateTimeType, [](Frame& frame, Rows) -> const Column& {
                const int64_t milliseconds = frame.scope.startedAt.time_since_epoch().count();
                const int64_t offset = QDateTime::fromMSecsSinceEpoch(milliseconds).offsetFromUtc();
                Column& result = frame.makeColumn(dateTimeType);
                std::ranges::fill(result.values<int64_t>(), (milliseconds * 1000) + (offset * microsecondsPerSecond));
                return result;
            }};
}

/// A day that the month does not have becomes its last.
Formula addMonths(Arguments arguments) {
    return mapValues<int64_t, int64_t>(
        dateType, {dateOf(arguments[0]), as(arguments[1], integerType)},
        [](const Cell& cell, int64_t days, int64_t months) {
            constexpr int64_t beyondTheCalendar = 130'000;
            const int bounded = static_cast<int>(std::clamp(months, -beyondTheCalendar, beyondTheCalendar));
            return inCalendar(cell, dayNumber(toDate(toQDate(dateFromDayNumber(days)).addMonths(bounded))));
        });
}

Formula lastDay(Arguments arguments) {
    return mapValues<int64_t>(dateType, {dateOf(arguments[0])}, [](const Cell&, int64_t days) {
        const year_month_day date(dateFromDayNumber(days));
        return dayNumber(date.year() / date.month() / std::chrono::last);
    });
}

Formula formatDate(Arguments arguments) {
    const QString pattern = QString::fromStdString(arguments[1].spelling().value_or(""));
    if (!arguments[1].isTextConstant() || pattern.contains(QRegularExpression("[%YDt]")) ||
        (pattern.contains('m') && !pattern.contains('H'))) {
        throw Mismatch(
            phrase("The pattern must be written out, from yyyy, MM, dd, HH, mm (minutes) and ss: 'yyyy-MM-dd HH:mm'."));
    }
    return mapValues<int64_t>(
        textType, {convert(asMoment(arguments[0]), dateTimeType)}, [pattern](const Cell& cell, int64_t moment) {
            const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(std::chrono::microseconds(moment));
            const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds.count()).toUTC();
            return cell.frame.arena.keep(QLocale::c().toString(time, pattern).toStdString());
        });
}

constexpr auto functions = std::to_array<Function>({
    {"now", 0, 0, now},
    {"date", 1, 1, [](Arguments arguments) { return convert(arguments[0], dateType); }},
    {"year", 1, 1,
     [](Arguments arguments) {
         return partOfDate(arguments,
                           [](Date date) -> int64_t { return static_cast<int>(year_month_day(date).year()); });
     }},
    {"month", 1, 1,
     [](Arguments arguments) {
         return partOfDate(arguments,
                           [](Date date) -> int64_t { return static_cast<unsigned>(year_month_day(date).month()); });
     }},
    {"day", 1, 1,
     [](Arguments arguments) {
         return partOfDate(arguments,
                           [](Date date) -> int64_t { return static_cast<unsigned>(year_month_day(date).day()); });
     }},
    {"weekday", 1, 1,
     [](Arguments arguments) {
         return partOfDate(arguments, [](Date date) -> int64_t { return std::chrono::weekday(date).iso_encoding(); });
     }},
    {"hour", 1, 1, partOfTime<3600, 24>},
    {"minute", 1, 1, partOfTime<60, 60>},
    {"second", 1, 1, partOfTime<1, 60>},
    {"add_months", 2, 2, addMonths},
    {"last_day", 1, 1, lastDay},
    {"format_date", 2, 2, formatDate},
});

bool isDate(const Formula& value) {
    // Text that is written out may be either a date or a number of days.
    return value.type() == dateType ||
           (value.isTextConstant() && value.spelling().value_or("").find('-', 1) != std::string::npos);
}

} // namespace

std::span<const Function> dateFunctions() {
    return functions;
}

Formula shiftDate(const Formula& left, const Formula& right, int sign) {
    if (left.type() == dateTimeType || right.type() == dateTimeType) {
        throw Mismatch(phrase("Days are counted between dates. Put date(…) around the datetime."));
    }
    if (sign < 0 && isDate(right)) {
        return mapValues<int64_t, int64_t>(integerType, {as(left, dateType), as(right, dateType)},
                                           [](const Cell&, int64_t a, int64_t b) { return a - b; });
    }
    const bool dateIsFirst = isDate(left);
    return mapValues<int64_t, int64_t>(
        dateType, {as(dateIsFirst ? left : right, dateType), as(dateIsFirst ? right : left, integerType)},
        [sign](const Cell& cell, int64_t date, int64_t days) { return inCalendar(cell, date + (Wide(days) * sign)); });
}

} // namespace batchdesk
