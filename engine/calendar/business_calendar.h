#pragma once

#include "engine/options/options.h"
#include "engine/system/path.h"

#include <bitset>

namespace batchdesk {

/// As a job file spells them, from Monday.
constexpr std::array<std::string_view, 7> weekdayNames = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};

/// The position in weekdayNames of a day's name, in full or short and in any letter case.
std::optional<size_t> weekdayNamed(std::string_view name);

/// A job's `[calendar]`. Without one, every day is a business day.
class BusinessCalendar {
public:
    BusinessCalendar() = default;
    /// Throws OptionError.
    explicit BusinessCalendar(const Options& options);
    static const OptionSpecs& options();

    /// Until this has been called, the dates in a file of holidays are not known. Throws OptionError.
    void readHolidays(const Path& root);
    /// Empty if it has none.
    [[nodiscard]] const std::string& holidayFile() const { return holidayFile_.text; }

    [[nodiscard]] bool isGiven() const { return isGiven_; }
    [[nodiscard]] std::optional<Date> since() const { return since_; }
    /// Whatever `since` says.
    [[nodiscard]] bool isBusinessDay(Date date) const;
    /// Nothing is expected of it.
    [[nodiscard]] bool isDayOff(Date date) const { return !isBusinessDay(date) || date < since_.value_or(date); }
    [[nodiscard]] Date businessDayBefore(Date date) const;
    [[nodiscard]] Date businessDayAfter(Date date) const;

private:
    bool isGiven_ = false;
    /// From Monday.
    std::bitset<7> daysOff_;
    /// Sorted.
    std::vector<Date> holidays_;
    PlacedText holidayFile_;
    std::optional<Date> since_;
};

} // namespace batchdesk
