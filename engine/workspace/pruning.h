#pragma once

#include "engine/workspace/premises.h"
#include "engine/workspace/settings.h"

namespace batchdesk {

/// What was taken, or would be.
struct Pruned {
    int64_t logLines = 0;
    int64_t skippedLines = 0;
    int64_t errorLogs = 0;

    [[nodiscard]] bool isNothing() const { return logLines + skippedLines + errorLogs == 0; }
    /// "12 lines of run logs, the text of 3 skipped lines and 1 error log"
    [[nodiscard]] std::string text() const;
};

enum class PruneMode : uint8_t { Count, Delete };

/// Runs, the states of days, fixes and the audit trail all stay. Throws Fault and WasStopped.
Pruned prune(const Retention& retention, PruneMode mode, const Premises& premises, const StopFlag& stop);

} // namespace batchdesk
