#pragma once

#include "ui/session/navigator.h"
#include "ui/session/session.h"

namespace batchdesk::ui {

/// Worst first.
enum class Concern : uint8_t {
    BrokenJob,
    Failed,
    Interrupted,
    Late,
    Missing,
    Changed,
    Stopped,
    Unusual,
    NotRun,
    ReadyToRun,
    NewFixes,
    Skips
};

struct Attention {
    Concern concern = Concern::BrokenJob;
    std::shared_ptr<const JobSummary> job;
    /// One of the job's; null for a broken job.
    const Day* day = nullptr;
    /// A job's dates that are ready to run are one item, for the latest of them.
    std::vector<Date> readyDates{};

    [[nodiscard]] Badge badge(const Session& session) const;
    /// Where its cause can be seen.
    [[nodiscard]] Place place() const;
};

/// Worst first, and then newest first. Dates that are queued to run are left out.
std::vector<Attention> needingAttention(const Session& session);

/// Where to see why a day stands as it does.
Place placeOfCause(const std::string& job, const Day& day);

} // namespace batchdesk::ui
