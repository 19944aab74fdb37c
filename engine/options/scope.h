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

/// A job's params, by name. Those that its steps are planned with also have "job", if it is `known_as` another.
using Params = std::map<std::string, std::string, std::less<>>;

/// What placeholders and expressions know of the run. A resumed run has its first attempt's number and time, so that
/// all of its steps agree.
struct Scope {
    JobDate day;
    int64_t runId = 0;
    Instant startedAt{};
};

/// The name that {job}, :job and the job's rows in databases go by.
inline const std::string& knownName(const Params& params, const Scope& scope) {
    const auto known = params.find("job");
    return known != params.end() ? known->second : scope.day.job;
}

} // namespace batchdesk
