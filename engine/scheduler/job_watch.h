#pragma once

#include "engine/scheduler/courier.h"
#include "engine/scheduler/date_watch.h"
#include "engine/scheduler/lookout.h"

namespace batchdesk {

/// Follows one job for a scheduler. Between reviews it keeps only what tells when the next is needed, not the job.
class JobWatch {
public:
    /// A date that is to run now.
    struct Turn {
        Job job;
        Date date;
        /// Its files, as they have settled.
        Delivery delivery;
    };

    /// `workspace` and `folders` outlive it.
    JobWatch(std::string job, Workspace& workspace, FolderWatch& folders)
        : workspace_(workspace), folders_(folders), audience_{.job = std::move(job), .isKnown = false} {}

    [[nodiscard]] const Audience& audience() const { return audience_; }
    [[nodiscard]] const std::vector<std::string>& needs() const { return needs_; }
    [[nodiscard]] bool usesDatabase() const { return usesDatabase_; }
    /// Why the job cannot be followed; empty if it can.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// The last review found a date to run.
    [[nodiscard]] bool isReady() const { return isReady_; }
    /// That, or one whose files are about to settle.
    [[nodiscard]] bool hasBacklog() const { return isReady_ || isSettling_; }

    /// Nobody has been looking, as the scheduler is new or the machine has slept.
    void noteAbsence();
    /// Those jobs have had something added to their history.
    void noteNews(const std::set<std::string>& touched);
    bool needsReview(Instant now);
    /// Notes what the schedule has called for, raises what is late, and finds the oldest date that can run.
    std::optional<Turn> review(Instant now);
    void noteBegun(Date date);
    void noteEnded(const Run& run, Instant now);
    [[nodiscard]] bool hasNotices() const { return !notices_.empty(); }
    [[nodiscard]] bool hasLateNotice() const {
        return std::ranges::count(notices_, DayState::Late, &Notice::state) > 0;
    }
    std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

private:
    std::optional<Turn> follow(const Job& job, const Schedule& schedule, Instant now);
    std::optional<Turn> judgeDueDates(const Job& job, const Schedule& schedule, const Inbox& inbox, Instant now);
    void raiseLate(const Job& job, const std::set<Date>& pastDeadline, const std::set<Date>& passedOver, Instant now);
    void complain(Instant now);
    void raise(const Run& run, DayState state);
    void raiseNotStarted(const Run& run);
    void reviewBy(Instant time) { nextReview_ = std::min(nextReview_, time); }

    Workspace& workspace_;
    FolderWatch& folders_;
    Audience audience_;
    std::vector<std::string> needs_;
    std::string version_;
    bool usesDatabase_ = false;
    bool mayFetchInput_ = false;

    Lookout lookout_;
    Instant reviewedAt_{};
    Instant nextReview_{};
    Instant stirredAt_{};
    bool wasAway_ = true;
    std::string problem_;
    Instant problemSince_{};

    std::map<Date, DateWatch> dates_;
    bool isReady_ = false;
    bool isSettling_ = false;
    std::vector<Notice> notices_;
};

} // namespace batchdesk
