#pragma once

#include "engine/pipeline/journal.h"
#include "engine/pipeline/listener.h"
#include "engine/system/disk.h"
#include "engine/system/stop_flag.h"

namespace batchdesk {

/// How the work is cut up. None of it changes a result.
struct Tuning {
    /// Records in a chunk, in place of each step's own.
    std::optional<int64_t> chunk{};
    size_t threads = availableThreads();
    /// Small enough for a block and its columns to stay in one core's cache.
    size_t blockBytes = size_t{256} * 1024;

    static size_t availableThreads();
};

enum class OutputMode : uint8_t {
    /// Replaces outputs, though not with nothing.
    Replace,
    /// Replaces them even when no record was read.
    Force,
    /// Writes only those that are not there.
    FillGaps
};

/// What the steps of one run share. Everything that it refers to outlives the run.
struct RunContext {
    JobDate day;
    /// Where relative paths start.
    Path root;
    bool dryRun;
    OutputMode outputMode;
    Tuning tuning;
    Journal& journal;
    Listeners& listeners;
    Disk& disk;
    const StopFlag& stop;
};

} // namespace batchdesk
