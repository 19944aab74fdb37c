#pragma once

#include "engine/scheduler/inbox.h"
#include "engine/scheduler/verdict.h"
#include "engine/workspace/workspace.h"

namespace batchdesk {

/// What a scheduler remembers of one date of a job from one review to the next: how long its files have been at rest,
/// and what it has already tried.
class DateWatch {
public:
    struct Ruling {
        Verdict verdict{};
        DayState state = DayState::Pending;
        /// The verdict stands only once its files have settled.
        bool awaitsFiles = false;
        /// When to judge it again even if nothing has changed.
        Instant until = Instant::max();
    };

    /// All of these outlive a call.
    struct Case {
        Workspace& workspace;
        const Job& job;
        const Schedule& schedule;
        const Inbox& inbox;
        const Delivery& delivery;
        DueDate due;
        /// The one before it, if there is one.
        std::optional<DueDate> previous;
        Instant now;
    };

    void observe(const Delivery& delivery, Instant now);
    /// Nobody has seen whether its files were at rest. A copy may have slept with the machine.
    void noteAbsence() { signature_.reset(); }
    /// Something has changed that its files do not show.
    void doubt() { finishedWith_.reset(); }
    [[nodiscard]] bool isFinished() const { return finishedWith_.has_value(); }
    /// Whether later dates should wait for it, which they do not do for ever.
    [[nodiscard]] bool holdsUpOthers(Instant now) const { return now - restlessSince_ < std::chrono::hours(1); }

    /// After observe().
    Ruling rule(const Case& given);
    /// The run that the last ruling was for has begun.
    void noteBegun() {
        tried_ = ruledOn_;
        retryAt_ = Instant::max();
    }
    /// What its files are next seen to be is the run's own doing, and no reason for another.
    void noteFetched() { hasFetched_ = true; }
    /// It started no work, for a reason that may pass.
    void retryAt(Instant time) { retryAt_ = time; }

private:
    struct Occasion {
        size_t signature = 0;
        std::optional<Instant> slot{};

        bool operator==(const Occasion&) const = default;
    };

    [[nodiscard]] DueFacts factsOf(const Case& given, const Day& day, bool isAtRest) const;
    [[nodiscard]] bool mayHaveAnotherDatesFile(const Case& given) const;
    [[nodiscard]] Instant arrivedAt(const Delivery& delivery) const { return std::min(delivery.changedAt, changedAt_); }

    std::optional<size_t> signature_;
    /// When its files were last seen to change, and when they began to.
    Instant changedAt_{};
    Instant restlessSince_{};
    Occasion ruledOn_;
    std::optional<Occasion> tried_;
    std::optional<Occasion> finishedWith_;
    Instant retryAt_ = Instant::max();
    bool hasFetched_ = false;
};

} // namespace batchdesk
