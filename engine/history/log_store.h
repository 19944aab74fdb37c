#pragma once

#include "engine/history/store.h"
#include "engine/pipeline/journal.h"

namespace batchdesk {

/// A line's rowKey().
using LogId = int64_t;

struct LogLine {
    Instant at;
    LogLevel level = LogLevel::Info;
    std::string text;
};

/// The logs of runs. Failures throw Fault.
class LogStore {
public:
    explicit LogStore(sqlite::Database& database) : database_(database) {}

    /// The run's lines that hold `words`, oldest first.
    std::vector<LogId> find(RunId run, std::string_view words);
    std::vector<LogLine> lines(std::span<const LogId> ids);

private:
    sqlite::Database& database_;
};

} // namespace batchdesk
