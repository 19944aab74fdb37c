#include "engine/workspace/run_text.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"

#include <QDateTime>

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
    return concat(record.file, ':', record.line, ": ", printable(record.reason.text), "\n    ", printable(record.raw),
                  '\n');
}

std::string localTime(Instant instant) {
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count());
    return local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt::ISODate).toStdString();
}

} // namespace batchdesk
