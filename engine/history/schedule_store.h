#pragma once

#include "engine/history/store.h"

#include <map>

namespace batchdesk {

/// How far a job's schedule has been followed.
struct ScheduleProgress {
    /// When a scheduler first saw it.
    Instant setAt{};
    /// Schedule::timing then, and the moment up to which its slots and deadlines have been dealt with.
    std::string timing{};
    Instant seenUntil{};
    /// In seconds of the day, or -1. No date is announced as late for a time before `lateAfter`.
    int64_t deadline = -1;
    Instant lateAfter{};
    /// Differs if other files count as arrivals. Empty if none do.
    std::string arrivals{};
    /// When arrivals were set, if no file has been seen since. Its folder may have been out of reach.
    std::optional<Instant> blindSince{};
    /// When somebody was last told that the job file cannot be read.
    Instant complainedAt{};
    bool isPaused = false;

    bool operator==(const ScheduleProgress&) const = default;
};

/// A date that a schedule has called for.
struct DueDate {
    Date date;
    /// Its latest slot; nothing if it runs only because its file is there.
    std::optional<Instant> slot{};
};

/// What schedulers have seen and called for. Failures throw Fault.
class ScheduleStore {
public:
    ScheduleStore(sqlite::Database& database, std::string job) : database_(database), job_(std::move(job)) {}

    /// Nothing until a scheduler has seen the schedule, or somebody has paused it.
    std::optional<ScheduleProgress> progress();
    void save(const ScheduleProgress& progress);
    /// All of it, as if the job had never had a schedule.
    void forget();

    /// Oldest first.
    std::vector<DueDate> dueDates();
    /// A slot that it already has is kept if it is given none.
    void noteDue(const DueDate& due, Instant now);
    void dropDueBefore(Instant noted);

    /// The dates whose files are no longer news, with what tells those files from others. That may be empty.
    std::map<Date, std::string> seenFiles();
    /// Nothing forgets it.
    void noteSeen(Date date, const std::optional<std::string>& stamp);
    void forgetSeenFiles();

private:
    sqlite::Database& database_;
    std::string job_;
};

} // namespace batchdesk
