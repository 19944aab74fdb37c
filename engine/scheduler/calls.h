#pragma once

#include "engine/scheduler/inbox.h"
#include "engine/workspace/workspace.h"

namespace batchdesk {

/// What a job's schedule has called for since it was last followed. Nothing is stored until commit().
class Calls {
public:
    /// All that it refers to outlives it, and the job has a schedule. With `wasAway`, nobody has been watching the
    /// inbox.
    Calls(Workspace& workspace, const Job& job, const Schedule& schedule, const Inbox& inbox, Instant now,
          bool wasAway);

    [[nodiscard]] bool isPaused() const { return progress_.isPaused; }
    /// Those whose deadlines have passed.
    [[nodiscard]] const std::set<Date>& pastDeadline() const { return pastDeadline_; }
    /// Those that were called for too long ago to be caught up on.
    [[nodiscard]] const std::set<Date>& passedOver() const { return passedOver_; }

    /// It stores nothing if somebody has paused or resumed the job meanwhile.
    void commit();

private:
    void adoptDefinition();
    void followClock();
    void followArrivals(bool wasAway);
    void followUndatedArrivals(bool isNewlySet);
    /// Returns those that are news.
    std::vector<Date> compareWithSeen(bool wasAway);

    Workspace& workspace_;
    const Job& job_;
    const Schedule& schedule_;
    const Inbox& inbox_;
    Instant now_;
    ScheduleStore store_;
    std::optional<ScheduleProgress> stored_;
    ScheduleProgress progress_;
    std::vector<DueDate> due_;
    bool forgetsSeenFiles_ = false;
    std::map<Date, SeenFiles> seen_;
    std::set<Date> pastDeadline_;
    std::set<Date> passedOver_;
};

} // namespace batchdesk
