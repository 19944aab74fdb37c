#include "engine/workspace/run_text.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <cmath>

namespace batchdesk {

std::string label(const Run& run) {
    return concat('[', run.day.job, '-', isoDate(run.day.date), run.dryRun ? "(dry-run)" : "", ']');
}

std::string summaryLine(const Run& run) {
    const Counts counts = run.counts();
    return concat(label(run), ' ', nameOf(run.status), " read=", counts.read, " written=", counts.written,
                  " skipped=", counts.skipped, " errors=", run.errors(),
                  counts.filtered == 0 ? "" : concat(" filtered=", counts.filtered));
}

std::string describe(const SkippedRecord& record) {
    return concat(record.file, ':', record.line, record.before > 0 ? concat(" (record ", record.before + 1, ')') : "",
                  ": ", printable(record.reason.text), "\n    ", printable(record.raw), '\n');
}

std::string describeFixes(const std::deque<Mender>& menders) {
    int64_t applied = 0;
    int64_t unmatched = 0;
    for (const Mender& one : menders) {
        applied += one.applied();
        unmatched += one.unmatched();
    }
    const auto fixesWere = [](int64_t count) {
        return count == 1 ? phrase("1 fix was") : phrase("%1 fixes were", count);
    };
    return phrase("%1 applied.%2", fixesWere(applied),
                  unmatched == 0
                      ? ""
                      : phrase(" %1 not, as the job no longer finds a record on that line.", fixesWere(unmatched)));
}

std::string describe(const LapsedFixes& lapsed) {
    return lapsed.count == 1 ? phrase("1 fix has lapsed, as %1 has changed since.", lapsed.file)
                             : phrase("%1 fixes have lapsed, as %2 has changed since.", lapsed.count, lapsed.file);
}

std::string describe(const AuditEntry& entry) {
    const std::string lines = entry.lines == 1 ? concat("line ", entry.firstLine)
                                               : concat(entry.lines, " lines, from line ", entry.firstLine);
    const RunId run = entry.run.value_or(0);
    switch (entry.action) {
    case AuditAction::Run: return concat("started run ", run);
    case AuditAction::Force: return concat("forced run ", run);
    case AuditAction::DryRun: return concat("started dry run ", run);
    case AuditAction::Stop: return entry.run ? concat("stopped run ", run) : "stopped a range before this date";
    case AuditAction::Replace: return concat("replaced ", lines, entry.lines == 1 ? " with: " : ", where ", entry.text);
    case AuditAction::Dismiss: return concat("dismissed ", lines);
    case AuditAction::Pause: return "paused the schedule";
    case AuditAction::Resume: return "resumed the schedule";
    case AuditAction::Undo: break;
    }
    return concat("undid a change to ", lines);
}

std::string describe(const Retry& retry) {
    const int64_t milliseconds = std::llround(retry.wait.count() * 1000);
    return phrase("Attempt %1 of %2 follows in %3. %4", retry.attempt + 1, retry.attempts,
                  milliseconds % 1000 == 0 ? concat(milliseconds / 1000, " s") : concat(milliseconds, " ms"),
                  printable(retry.cause));
}

} // namespace batchdesk
