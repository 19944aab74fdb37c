#pragma once

#include "engine/data/date.h"
#include "engine/system/path.h"

#include <string_view>

namespace batchdesk {

/// The job whose last day is the big one.
constexpr std::string_view demoJob = "orders";

struct DemoPlan {
    Date lastDay;
    /// Enough for the run to be watched.
    int64_t bigDayRecords = 8'000'000;
};

/// Makes a workspace of invented files for the three weeks up to `lastDay`, and runs every day before that one.
/// Throws UsageError if the folder already holds jobs, inputs or outputs.
void createDemo(const Path& root, const DemoPlan& plan);

} // namespace batchdesk
