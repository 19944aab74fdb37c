#include "engine/calendar/business_calendar.h"

#include "engine/calendar/holiday_file.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QLocale>

#include <algorithm>

namespace batchdesk {
namespace {

Date dateOf(const PlacedText& given, std::string_view key) {
    const std::optional<Date> date = plainDateOf(given.text);
    if (!date) {
        throw OptionError(given.place, phrase("`%1` has \"%2\", which is no date such as 2024-03-01.", key, given.text),
                          key);
    }
    return *date;
}

} // namespace

std::optional<size_t> weekdayNamed(std::string_view name) {
    const QString typed = QString::fromUtf8(name).trimmed();
    for (size_t day = 0; day < weekdayNames.size() && typed.size() >= 3; ++day) {
        if (QLocale::c().dayName(static_cast<int>(day) + 1).startsWith(typed, Qt::CaseInsensitive)) {
            return day;
        }
    }
    return std::nullopt;
}

const OptionSpecs& BusinessCalendar::options() {
    static const OptionSpecs specs = {
        {.name = "days",
         .type = OptionType::TextList,
         .help = "The days of the week that are business days. Without it, all seven.",
         .look = {.label = "Business days", .meaning = Meaning::Weekdays, .isCommon = true}},
        {.name = "holidays",
         .type = OptionType::DatesOrText,
         .help = "Dates such as 2024-03-01, or the path of a text file that has a date on each line.",
         .look = {.label = "Holidays",
                  .isCommon = true,
                  .example = "A date on each line, or a file such as holidays.txt"}},
        {.name = "since",
         .type = OptionType::Value,
         .help = "Nothing is expected before this date. Without it, the first date with a run or an input.",
         .look = {.label = "Expected since", .isCommon = true, .example = "Its first run or file"}}};
    return specs;
}

BusinessCalendar::BusinessCalendar(const Options& options) : isGiven_(true) {
    if (options.has("days")) {
        daysOff_.set();
    }
    for (const PlacedText& name : options.texts("days")) {
        const std::optional<size_t> day = weekdayNamed(name.text);
        if (!day) {
            options.refuse("days", phrase("has \"%1\", which is none of %2.", name.text, joined(weekdayNames)));
        }
        daysOff_.reset(*day);
    }
    const OptionValue* holidays = options.find("holidays");
    if (holidays != nullptr && isSingle(*holidays) && !plainDateOf(options.text("holidays"))) {
        holidayFile_ = options.placedText("holidays");
    } else if (holidays != nullptr && (isSingle(*holidays) || !innerValues(*holidays).empty())) {
        for (const PlacedText& date : options.texts("holidays")) {
            holidays_.push_back(dateOf(date, "holidays"));
        }
        std::ranges::sort(holidays_);
    }
    if (options.has("since")) {
        since_ = dateOf(options.placedText("since"), "since");
    }
}

void BusinessCalendar::readHolidays(const Path& root) {
    try {
        if (!holidayFile_.text.empty()) {
            holidays_ = readHolidayFile(root, holidayFile_.text);
            std::ranges::sort(holidays_);
        }
    } catch (const UsageError& error) {
        throw OptionError(holidayFile_.place, concat("`holidays`: ", error.what()), "holidays");
    }
}

bool BusinessCalendar::isBusinessDay(Date date) const {
    return !daysOff_[std::chrono::weekday(date).iso_encoding() - 1] && !std::ranges::binary_search(holidays_, date);
}

Date BusinessCalendar::businessDayBefore(Date date) const {
    while (!isBusinessDay(--date)) {
    }
    return date;
}

Date BusinessCalendar::businessDayAfter(Date date) const {
    while (!isBusinessDay(++date)) {
    }
    return date;
}

} // namespace batchdesk
