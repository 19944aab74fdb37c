#include "engine/history/schedule_store.h"

#include "engine/history/stored_values.h"

namespace batchdesk {

using stored::instant;
using stored::milliseconds;

std::optional<ScheduleProgress> ScheduleStore::progress() {
    std::optional<ScheduleProgress> found;
    const auto read = [&found](const sqlite::Row& row) {
        found = {.setAt = instant(row.integer(0)),
                 .timing = row.text(1),
                 .seenUntil = instant(row.integer(2)),
                 .deadline = row.integer(3),
                 .lateAfter = instant(row.integer(4)),
                 .arrivals = row.text(5),
                 .blindSince = row.integer(6) != 0 ? std::optional(instant(row.integer(6))) : std::nullopt,
                 .complainedAt = instant(row.integer(7)),
                 .isPaused = row.boolean(8)};
    };
    database_.forEachRow(
        "SELECT set_at, timing, seen_until, deadline, late_after, arrivals, blind_since, complained_at, "
        "is_paused FROM schedules WHERE job = ?",
        read, job_);
    return found;
}

void ScheduleStore::save(const ScheduleProgress& progress) {
    database_.execute("REPLACE INTO schedules VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", job_,
                      milliseconds(progress.setAt), progress.timing, milliseconds(progress.seenUntil),
                      progress.deadline, milliseconds(progress.lateAfter), progress.arrivals,
                      milliseconds(progress.blindSince.value_or(Instant())), milliseconds(progress.complainedAt),
                      progress.isPaused);
}

void ScheduleStore::forget() {
    database_.execute("DELETE FROM schedules WHERE job = ?", job_);
    dropDueBefore(Instant::max());
    forgetSeenFiles();
}

void ScheduleStore::forgetUnlessPaused() {
    const auto isToGo = [this] { return !progress().value_or(ScheduleProgress{.isPaused = true}).isPaused; };
    if (isToGo()) {
        database_.transaction([&] { isToGo() ? forget() : void(); });
    }
}

std::vector<DueDate> ScheduleStore::dueDates() {
    std::vector<DueDate> dates;
    const auto add = [&dates](const sqlite::Row& row) {
        dates.push_back({.date = stored::date(row.view(0)),
                         .slot = row.integer(1) != 0 ? std::optional(instant(row.integer(1))) : std::nullopt});
    };
    database_.forEachRow("SELECT business_date, slot FROM due_dates WHERE job = ? ORDER BY business_date", add, job_);
    return dates;
}

void ScheduleStore::noteDue(const DueDate& due, Instant now) {
    database_.execute("INSERT INTO due_dates VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET slot = iif(?3, ?3, "
                      "slot), noted_at = ?4",
                      job_, isoDate(due.date), due.slot ? milliseconds(*due.slot) : 0, milliseconds(now));
}

void ScheduleStore::dropDueBefore(Instant noted) {
    database_.execute("DELETE FROM due_dates WHERE job = ? AND noted_at < ?", job_, milliseconds(noted));
}

std::map<Date, SeenFiles> ScheduleStore::seenFiles() {
    std::map<Date, SeenFiles> seen;
    const auto add = [&seen](const sqlite::Row& row) {
        seen[stored::date(row.view(0))] = {
            .stamp = row.text(1), .changedAt = instant(row.integer(2)), .areGone = row.boolean(3)};
    };
    database_.forEachRow("SELECT business_date, stamp, changed_at, are_gone FROM seen_files WHERE job = ?", add, job_);
    return seen;
}

void ScheduleStore::noteSeen(Date date, const SeenFiles& files) {
    database_.execute("REPLACE INTO seen_files VALUES (?, ?, ?, ?, ?)", job_, isoDate(date), files.stamp,
                      milliseconds(files.changedAt), files.areGone);
}

void ScheduleStore::forgetSeenFiles() {
    database_.execute("DELETE FROM seen_files WHERE job = ?", job_);
}

} // namespace batchdesk
