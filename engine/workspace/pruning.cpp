#include "engine/workspace/pruning.h"

#include "engine/system/phrase.h"

#include <QRegularExpression>

namespace batchdesk {
namespace {

namespace fs = std::filesystem;

/// Only files that are named as ours are, as people keep other things in a folder named logs.
std::vector<Path> errorLogsBefore(Instant before, const Folders& folders) {
    static const QRegularExpression ours(R"(\Aerrors_\d{8}\.log\z)");
    std::vector<Path> files;
    std::error_code none;
    for (const auto& folder : fs::directory_iterator(folders.logs(), none)) {
        for (const auto& file : fs::directory_iterator(folder.path(), none)) {
            const std::optional<os::FileStamp> stamp = os::stampOf(file.path());
            if (QString::fromStdString(toUtf8(file.path().filename())).contains(ours) && stamp &&
                std::chrono::nanoseconds(stamp->modified) < before.time_since_epoch()) {
                files.push_back(file.path());
            }
        }
    }
    return files;
}

} // namespace

std::string Pruned::text() const {
    return phrase("%1 of run logs, the text of %2 and %3", counted(logLines, "line"),
                  counted(skippedLines, "skipped line"), counted(errorLogs, "error log"));
}

Pruned prune(const Retention& retention, PruneMode mode, const Premises& premises, const StopFlag& stop) {
    if (retention.keepsAll()) {
        return {};
    }
    const Instant now = premises.environment.clock();
    const bool onlyCounts = mode == PruneMode::Count;
    HistoryPruner history = premises.history.pruner(stop);
    Pruned pruned{.logLines = retention.logs ? history.pruneLogs(now - *retention.logs, onlyCounts) : 0,
                  .skippedLines =
                      retention.skippedText ? history.pruneSkippedText(now - *retention.skippedText, onlyCounts) : 0};
    constexpr std::chrono::days never = std::chrono::days::max();
    const std::chrono::days age = std::min(retention.logs.value_or(never), retention.skippedText.value_or(never));
    for (const Path& file : errorLogsBefore(now - age, premises.folders)) {
        if (!onlyCounts) {
            premises.environment.disk->remove(file);
        }
        ++pruned.errorLogs;
    }
    return pruned;
}

} // namespace batchdesk
