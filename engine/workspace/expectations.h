#pragma once

#include "engine/workspace/day.h"
#include "engine/workspace/premises.h"

namespace batchdesk {

/// What a job's schedule and calendar make of its dates, as of now.
class Expectations {
public:
    /// `job` outlives it.
    Expectations(const Job& job, const Premises& premises);

    /// Whether a date that has not run should have by now.
    bool isOverdue(Date date);
    /// It may turn the day's state to Late.
    void addTo(Day& day);

private:
    /// Whether the date is within the job's life.
    bool counts(Date date);
    Date firstDateWithInput();

    const Job& job_;
    Premises premises_;
    Instant now_;
    std::optional<ScheduleProgress> progress_;
    std::optional<Date> firstRun_;
    std::optional<Date> firstInput_;
};

} // namespace batchdesk
