#include "engine/calendar/timetable.h"

namespace batchdesk {
namespace {

constexpr std::chrono::days aDay(1);
constexpr std::chrono::milliseconds anInstant(1);

DateRule ruleOf(const Timetable& timetable) {
    return timetable.schedule ? timetable.schedule->dateRule : DateRule::Today;
}

Date dateOn(Date day, const Timetable& timetable) {
    switch (ruleOf(timetable)) {
    case DateRule::Yesterday: return day - aDay;
    case DateRule::PreviousBusinessDay: return timetable.calendar.businessDayBefore(day);
    case DateRule::Today: break;
    }
    return day;
}

/// The last day whose runs are for that date.
Date lastDayFor(Date date, const Timetable& timetable) {
    if (ruleOf(timetable) == DateRule::PreviousBusinessDay) {
        return timetable.calendar.businessDayAfter(date);
    }
    return ruleOf(timetable) == DateRule::Yesterday ? date + aDay : date;
}

Instant endOfDay(Instant instant, const Zone& zone) {
    return zone.startOf(zone.wallTimeOf(instant).date + aDay) - anInstant;
}

} // namespace

Date Timetable::dateFor(Instant instant) const {
    return dateOn(zone().wallTimeOf(instant).date, *this);
}

std::optional<Slot> Timetable::nextSlot(Instant after) const {
    while (schedule && schedule->cron) {
        const std::optional<Cron::Firing> firing = schedule->cron->nextAfter(after, schedule->zone);
        if (!firing) {
            break;
        }
        // Nobody sends Thursday's file on a Friday that is a holiday, and Monday's run is for the same date.
        const bool isLeftToNextRun = schedule->dateRule == DateRule::PreviousBusinessDay &&
                                     !calendar.isBusinessDay(firing->day) &&
                                     schedule->cron->firesOn(calendar.businessDayAfter(firing->day));
        if (!isLeftToNextRun) {
            return Slot{.at = firing->at, .date = dateOn(firing->day, *this)};
        }
        after = std::max(firing->at, schedule->zone.startOf(firing->day + aDay) - anInstant);
    }
    return std::nullopt;
}

std::vector<Slot> Timetable::slotsByDay(Instant after, Instant until) const {
    std::vector<Slot> found;
    for (auto slot = nextSlot(after); slot && slot->at <= until; slot = nextSlot(after)) {
        found.push_back(*slot);
        // One that a change of the clock has moved past midnight must not hide those of the day that it is in.
        after = slot->date == dateFor(slot->at) ? endOfDay(slot->at, zone()) : slot->at;
    }
    return found;
}

std::vector<Slot> Timetable::comingRuns(Instant after, size_t count) const {
    constexpr int mostDaysOff = 4000;
    std::vector<Slot> runs;
    if (const std::optional<Date> since = calendar.since()) {
        after = std::max(after, zone().startOf(*since) - anInstant);
    }
    for (int daysOff = 0; runs.size() < count && daysOff < mostDaysOff;) {
        const std::optional<Slot> slot = nextSlot(after);
        if (!slot) {
            break;
        }
        const bool isOff = calendar.isDayOff(slot->date);
        daysOff = isOff ? daysOff + 1 : 0;
        after = isOff && slot->date == dateFor(slot->at) ? endOfDay(slot->at, zone()) : slot->at;
        if (!isOff) {
            runs.push_back(*slot);
        }
    }
    return runs;
}

std::optional<Instant> Timetable::dueAt(Date date) const {
    if (!isGiven() || calendar.isDayOff(date)) {
        return std::nullopt;
    }
    const Zone own = zone();
    if (!hasCron()) {
        return own.startOf(lastDayFor(date, *this));
    }
    const Date firstDay = ruleOf(*this) == DateRule::Today ? date : date + aDay;
    std::optional<Slot> slot = nextSlot(own.startOf(firstDay) - anInstant);
    slot = slot && slot->date < date ? nextSlot(slot->at) : slot;
    return slot && slot->date == date ? std::optional(slot->at) : std::nullopt;
}

std::optional<Instant> Timetable::deadlineOf(Date date) const {
    const std::optional<Instant> due = schedule && schedule->deadline ? dueAt(date) : std::nullopt;
    if (!due || !schedule || !schedule->deadline) {
        return std::nullopt;
    }
    WallTime wall{.date = schedule->zone.wallTimeOf(*due).date, .time = *schedule->deadline};
    wall.date += schedule->zone.instantOf(wall) <= *due ? aDay : std::chrono::days(0);
    return schedule->zone.instantOf(wall);
}

std::optional<Instant> Timetable::overdueAt(Date date) const {
    constexpr std::chrono::minutes timeToStart(10);
    const std::optional<Instant> due = dueAt(date);
    if (!due || (schedule && schedule->deadline)) {
        return deadlineOf(date);
    }
    return hasCron() ? *due + timeToStart : endOfDay(*due, zone()) + anInstant;
}

std::vector<Date> Timetable::deadlinesBetween(Instant after, Instant until) const {
    std::vector<Date> dates;
    const Date last = dateFor(until);
    for (Date date = dateFor(after - (2 * aDay)); schedule && schedule->deadline && date <= last; ++date) {
        if (const std::optional<Instant> deadline = deadlineOf(date); deadline > after && deadline <= until) {
            dates.push_back(date);
        }
    }
    return dates;
}

Instant Timetable::nextMomentAfter(Instant after) const {
    const Instant midnight = endOfDay(after, zone()) + anInstant;
    Instant next = std::min(midnight, nextSlot(after).value_or(Slot{.at = midnight, .date = {}}).at);
    for (const Date date : deadlinesBetween(after, next)) {
        next = std::min(next, deadlineOf(date).value_or(next));
    }
    return next;
}

} // namespace batchdesk
