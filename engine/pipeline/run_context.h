#pragma once

#include "engine/pipeline/journal.h"
#include "engine/pipeline/listener.h"
#include "engine/pipeline/mender.h"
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

/// What the steps of one run share. Everything that it refers to outlives the run.
struct RunContext {
    JobDate day;
    /// Where relative paths start.
    Path root;
    bool dryRun;
    bool force;
    /// If it is not empty, all other output files are left as they are.
    std::vector<std::string> onlyOutputs;
    Tuning tuning;
    Journal& journal;
    Listeners& listeners;
    Disk& disk;
    const StopFlag& stop;
    /// For the step that is running; null if its input has no fixes.
    Mender* mender = nullptr;
};

} // namespace batchdesk
