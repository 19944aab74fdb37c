#include "engine/workspace/error_log.h"

#include "engine/data/printable.h"
#include "engine/data/qt_date.h"
#include "engine/system/concat.h"
#include "engine/workspace/run_text.h"

#include <utility>

namespace batchdesk {

void ErrorLog::beforeJob(const Run& run) {
    pending_ = concat("== Run ", run.id.value_or(0), run.forced ? " (forced)" : "", ", started ",
                      localTime(run.startedAt), " ==\n");
}

void ErrorLog::onSkip(const SkippedRecord& record) {
    pending_ += describe(record);
    constexpr size_t writeSize = size_t{64} * 1024;
    if (pending_.size() >= writeSize) {
        flush();
    }
}

void ErrorLog::afterJob(const Run& run) {
    // A clean rerun is noted too, or the log would end with errors that no longer hold.
    if (run.errors() > 0 || pathExists(path_)) {
        pending_ += concat(run.message.empty() ? "" : printable(run.message) + '\n', summaryLine(run), "\n\n");
        flush();
    }
}

void ErrorLog::flush() {
    const std::string text = std::exchange(pending_, {});
    if (!file_) {
        file_ = disk_.open(path_, os::File::Mode::Append);
    }
    disk_.write(*file_, text);
}

} // namespace batchdesk
