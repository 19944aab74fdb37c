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

/// What a date's files were when they stopped being news.
struct SeenFiles {
    /// Empty if they were not looked at.
    std::string stamp{};
    Instant changedAt{};
    bool areGone = false;

    bool operator==(const SeenFiles&) const = default;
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
    /// For a schedule that may only have gone for a while. A pause is not lifted unasked.
    void forgetUnlessPaused();

    /// Oldest first.
    std::vector<DueDate> dueDates();
    /// A slot that it already has is kept if it is given none.
    void noteDue(const DueDate& due, Instant now);
    void dropDueBefore(Instant noted);

    std::map<Date, SeenFiles> seenFiles();
    void noteSeen(Date date, const SeenFiles& files);
    void forgetSeenFiles();

private:
    sqlite::Database& database_;
    std::string job_;
};

} // namespace batchdesk
