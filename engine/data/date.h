#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace batchdesk {

using Date = std::chrono::sys_days;

constexpr int64_t microsecondsPerSecond = 1'000'000;
constexpr int64_t microsecondsPerDay = 86'400 * microsecondsPerSecond;

/// Both ends are included.
struct DateRange {
    Date first;
    Date last;

    [[nodiscard]] constexpr bool contains(Date date) const { return first <= date && date <= last; }
    [[nodiscard]] std::set<Date> dates() const {
        std::set<Date> all;
        for (Date date = first; date <= last; ++date) {
            all.insert(all.end(), date);
        }
        return all;
    }
    bool operator==(const DateRange&) const = default;
};

constexpr DateRange allDates{.first = std::chrono::year(1) / 1 / 1, .last = std::chrono::year(9999) / 12 / 31};
/// For one request to run. A slip in the year would otherwise record centuries of missing days.
constexpr std::chrono::days longestRange{3660};

/// Nothing if the calendar has no such day.
constexpr std::optional<Date> makeDate(unsigned year, unsigned month, unsigned day) {
    const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(year)), std::chrono::month(month),
                                           std::chrono::day(day)};
    return year > 0 && date.ok() ? std::optional<Date>(date) : std::nullopt;
}

constexpr int64_t dayNumber(Date date) {
    return date.time_since_epoch().count();
}

constexpr Date dateFromDayNumber(int64_t days) {
    return Date(std::chrono::days(days));
}

} // namespace batchdesk
