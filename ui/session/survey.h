#pragma once

#include "engine/reports/unusual.h"
#include "engine/workspace/workspace.h"

namespace batchdesk::ui {

constexpr std::chrono::days recentDays{14};
/// After a workspace has been copied, every input must be read again. That is spread over many looks.
constexpr Seconds readingPatience{0.3};

/// How one job stands.
struct JobSummary {
    std::string name;
    std::string description{};
    std::vector<std::string> needs{};
    /// Why the job file cannot be loaded, or empty.
    std::string problem{};
    /// The recent dates, up to and with `today`, and older ones that are in trouble. Oldest first.
    std::vector<Day> days{};
    /// Of the recent dates that were run in the last week.
    std::map<Date, std::vector<Oddity>> oddities{};
    Date today{};
    /// The latest business date that has been run.
    std::optional<Date> latest{};

    std::optional<Schedule> schedule{};
    /// Whether a schedule or a calendar says which dates to expect.
    bool hasTimetable = false;
    bool isPaused = false;
    std::optional<Slot> next{};
    /// When the passing of time alone may have changed it.
    Instant holdsUntil = Instant::max();

    /// The job file and the days' inputs, and a hash of their sizes and times; nothing if it must be read again anyway.
    std::vector<Path> files{};
    std::optional<size_t> filesHash{};

    /// Null if it is not among the days.
    [[nodiscard]] const Day* day(Date date) const { return findDay(days, date); }
};

/// Sorted by name. They never change, so threads share them.
using Survey = std::vector<std::shared_ptr<const JobSummary>>;

/// Keeps what `earlier` says of the jobs that are not `touched` and whose files are as they were, which costs
/// next to nothing. Inputs are compared by content only for as long as `patience` lasts.
Survey surveyJobs(Workspace& workspace, const Survey& earlier, const std::set<std::string>& touched, Seconds patience);

} // namespace batchdesk::ui
