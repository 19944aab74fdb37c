#pragma once

#include "engine/data/date.h"
#include "engine/system/clock.h"

#include <map>
#include <string>

namespace batchdesk {

/// One job on one business date: what a run is for.
struct JobDate {
    std::string job;
    Date date;

    bool operator==(const JobDate&) const = default;
};

/// A job's params, by name.
using Params = std::map<std::string, std::string, std::less<>>;

/// What placeholders and expressions know of the run. A resumed run has its first attempt's number and time, so that
/// all of its steps agree.
struct Scope {
    JobDate day;
    int64_t runId = 0;
    Instant startedAt{};
};

} // namespace batchdesk
