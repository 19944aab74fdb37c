#pragma once

#include "engine/calendar/business_calendar.h"
#include "engine/calendar/schedule.h"

namespace batchdesk {

/// A time at which a schedule calls for a business date.
struct Slot {
    Instant at;
    Date date;
};

/// When a job's dates are due, from its schedule and its calendar together. All of it is pure.
struct Timetable {
    std::optional<Schedule> schedule{};
    BusinessCalendar calendar{};

    /// Whether it says anything about which dates to expect.
    [[nodiscard]] bool isGiven() const { return schedule || calendar.isGiven(); }
    [[nodiscard]] bool hasCron() const { return schedule && schedule->cron; }
    [[nodiscard]] Zone zone() const { return schedule ? schedule->zone : Zone(); }

    /// The business date of a run at that instant.
    [[nodiscard]] Date dateFor(Instant instant) const;
    /// Strictly after. Its date may be a day off.
    [[nodiscard]] std::optional<Slot> nextSlot(Instant after) const;
    /// The first of each day, after `after` and up to `until`.
    [[nodiscard]] std::vector<Slot> slotsByDay(Instant after, Instant until) const;
    /// Those for dates that are not days off.
    [[nodiscard]] std::vector<Slot> comingRuns(Instant after, size_t count) const;

    // Nothing for a date that is not expected.
    /// Its first slot or, without a cron, the start of the day on which it is due.
    [[nodiscard]] std::optional<Instant> dueAt(Date date) const;
    [[nodiscard]] std::optional<Instant> deadlineOf(Date date) const;
    /// When it should have been run by, deadline or not.
    [[nodiscard]] std::optional<Instant> overdueAt(Date date) const;

    /// The dates whose deadlines are after `after` and up to `until`.
    [[nodiscard]] std::vector<Date> deadlinesBetween(Instant after, Instant until) const;
    /// The next slot or deadline, or the next midnight if that is sooner.
    [[nodiscard]] Instant nextMomentAfter(Instant after) const;
};

} // namespace batchdesk
