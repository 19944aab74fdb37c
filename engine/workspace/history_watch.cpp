#include "engine/workspace/history_watch.h"

namespace batchdesk {

std::optional<HistoryWatch::News> HistoryWatch::look(Workspace& workspace) {
    // A process that dies writes nothing, so what is under way has to be looked at every time.
    const int64_t revision = workspace.revision();
    if (revision == revision_ && underWay_.empty()) {
        return std::nullopt;
    }
    // In this order, a run that is not found under way has already ended.
    const AuditId lastAudit = workspace.audit().lastId();
    const std::vector<std::string> touched = workspace.audit().jobsSince(lastAudit_.value_or(lastAudit));
    News news{.touched = {touched.begin(), touched.end()}, .underWay = workspace.runsUnderWay()};
    for (const Run& run : std::exchange(underWay_, news.underWay)) {
        if (std::ranges::count(underWay_, run.id, &Run::id) == 0) {
            news.touched.insert(run.day.job);
        }
    }
    revision_ = revision;
    lastAudit_ = lastAudit;
    return news;
}

} // namespace batchdesk
