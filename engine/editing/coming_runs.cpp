#include "engine/editing/coming_runs.h"

#include "engine/job/job_file.h"
#include "engine/toml/document.h"
#include "engine/toml/values.h"

namespace batchdesk {
namespace {

std::optional<Date> firstLeftOut(const Timetable& timetable, Date from) {
    std::vector<Date> leftOut;
    int covered = 0;
    for (const Date date : DateRange{.first = from, .last = from + std::chrono::days(6)}.dates()) {
        if (timetable.dueAt(date)) {
            ++covered;
        } else if (!timetable.calendar.isDayOff(date) && std::chrono::weekday(date).iso_encoding() <= 5) {
            leftOut.push_back(date);
        }
    }
    return covered >= 4 && !leftOut.empty() ? std::optional(leftOut.front()) : std::nullopt;
}

std::optional<Date> firstDropped(const Timetable& timetable, Instant now) {
    constexpr size_t mostInAYear = 54;
    const std::vector<Slot> year = timetable.slotsByDay(now, now + std::chrono::days(366));
    const auto dropped =
        std::ranges::find_if(year, [&](const Slot& slot) { return !timetable.calendar.isBusinessDay(slot.date); });
    return year.size() <= mostInAYear && dropped != year.end() ? std::optional(dropped->date) : std::nullopt;
}

} // namespace

std::optional<Outlook> outlookOf(const JobFolder& jobs, const std::string& text, Instant now) {
    constexpr size_t shown = 5;
    try {
        const OptionValue document = parseToml(text);
        Outlook outlook{.timetable = timetableOf(document)};
        outlook.timetable.calendar.readHolidays(jobs.root());
        outlook.runs = outlook.timetable.comingRuns(now, shown);
        outlook.leftOut =
            outlook.runs.empty() ? std::nullopt : firstLeftOut(outlook.timetable, outlook.runs.front().date);
        outlook.dropped = firstDropped(outlook.timetable, now);
        outlook.repeatsInVain = textOfEntry(document, "repeatable") != "true" &&
                                std::ranges::adjacent_find(outlook.runs, {}, &Slot::date) != outlook.runs.end();
        return outlook;
    } catch (const OptionError&) {
        return std::nullopt;
    }
}

} // namespace batchdesk
