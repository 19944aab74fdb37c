#include "engine/history/log_store.h"

#include "engine/data/text_search.h"
#include "engine/history/stored_values.h"

namespace batchdesk {

std::vector<LogId> LogStore::find(RunId run, std::string_view words) {
    const TextSearch search(words);
    std::vector<LogId> ids;
    const auto test = [&](const sqlite::Row& row) {
        if (search.isIn(row.view(1))) {
            ids.push_back(row.integer(0));
        }
    };
    database_.forEachRow("SELECT id, text FROM log WHERE id >= ? AND id < ? ORDER BY id", test, rowKey(run, 0),
                         rowKey(run + 1, 0));
    return ids;
}

std::vector<LogLine> LogStore::lines(std::span<const LogId> ids) {
    std::vector<LogLine> lines;
    const auto add = [&lines](const sqlite::Row& row) {
        lines.push_back({.at = stored::instant(row.integer(0)),
                         .level = stored::named<LogLevel>(logLevelNames, row.view(1)),
                         .text = row.text(2)});
    };
    for (const LogId id : ids) {
        database_.forEachRow("SELECT at, level, text FROM log WHERE id = ?", add, id);
    }
    return lines;
}

} // namespace batchdesk
