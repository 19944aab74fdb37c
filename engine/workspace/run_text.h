#pragma once

// How runs read in logs and on a terminal.

#include "engine/pipeline/run.h"
#include "engine/pipeline/skip.h"

namespace batchdesk {

/// [daily-2024-03-15]
std::string label(const Run& run);

/// [daily-2024-03-15] COMPLETED_WITH_ERRORS read=5 written=3 skipped=2 errors=2
std::string summaryLine(const Run& run);

/// Two lines: the place and the reason, then the raw text.
std::string describe(const SkippedRecord& record);

/// 2024-03-16T07:30:00+09:00, in the machine's time zone.
std::string localTime(Instant instant);

} // namespace batchdesk
