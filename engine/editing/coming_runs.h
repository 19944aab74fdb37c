#pragma once

#include "engine/job/job_folder.h"

namespace batchdesk {

/// What a draft's schedule and calendar would do from now on.
struct Outlook {
    Timetable timetable{};
    std::vector<Slot> runs{};
    /// The first business day that falls between runs although there is one on most days, as Friday does when weekdays
    /// run for yesterday.
    std::optional<Date> leftOut{};
    /// The first date whose run is dropped as a day off, where runs are a week or more apart.
    std::optional<Date> dropped{};
    /// Several runs are for one date, of which those after it is done do nothing.
    bool repeatsInVain = false;
};

/// Nothing if the text is not TOML, or its schedule or calendar has a mistake. Other mistakes do not matter.
std::optional<Outlook> outlookOf(const JobFolder& jobs, const std::string& text, Instant now);

} // namespace batchdesk
