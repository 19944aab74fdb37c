#pragma once

// How runs read in logs and on a terminal.

#include "engine/workspace/day_fixes.h"

#include <deque>

namespace batchdesk {

/// [daily-2024-03-15]
std::string label(const Run& run);

/// [daily-2024-03-15] COMPLETED_WITH_ERRORS read=5 written=3 skipped=2 errors=2
std::string summaryLine(const Run& run);

/// Two lines: the place and the reason, then the raw text.
std::string describe(const SkippedRecord& record);

/// "2 fixes were applied."
std::string describeFixes(const std::deque<Mender>& menders);
std::string describe(const LapsedFixes& lapsed);
std::string describe(const Retry& retry);
/// "replaced line 4 with: o3,Park,500"
std::string describe(const AuditEntry& entry);

} // namespace batchdesk
