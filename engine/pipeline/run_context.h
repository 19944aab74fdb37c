#pragma once

#include "engine/pipeline/file_custody.h"
#include "engine/pipeline/journal.h"
#include "engine/pipeline/listener.h"
#include "engine/pipeline/mender.h"
#include "engine/pipeline/request_ledger.h"
#include "engine/system/disk.h"
#include "engine/system/memory_budget.h"
#include "engine/system/stop_flag.h"

namespace batchdesk {

class Retrier;

/// How the work is cut up. None of it changes a result.
struct Tuning {
    /// Records in a chunk, in place of each step's own.
    std::optional<int64_t> chunk{};
    size_t threads = availableThreads();
    /// Small enough for a block and its columns to stay in one core's cache.
    size_t blockBytes = size_t{256} * 1024;

    static size_t availableThreads();
};

/// Of the requests that take effect once, in one pass of a step over its records.
struct RequestCounts {
    /// See RequestKey.
    int64_t pass = 0;
    int64_t sent = 0;
    int64_t reused = 0;
};

struct StepInput {
    /// Where it now is.
    std::string file;
    /// Null if it has no fixes.
    Mender* mender = nullptr;
};

/// What only the step that is running knows.
struct StepContext {
    std::string name{};
    /// The run that it is part of, which is not Scope::runId if that run resumes another.
    RunId run = 0;
    /// The files that it reads, in order.
    std::vector<StepInput> inputs{};
    /// The same in two attempts if the step is, and no step before it has run in between. Only then can the second
    /// build on what the first committed.
    std::string basis{};

    // runStep() sets these.
    std::string definition{};
    bool isAlways = false;
    Retrier* retrier = nullptr;
    RequestCounts* requests = nullptr;
    bool commitsChunks = false;
    bool writesDatabase = false;
    /// It has found that it cannot build on what it committed earlier.
    bool startsOver = false;
};

/// What the steps of one run share. Everything that it refers to outlives the run.
struct RunContext {
    Scope scope;
    /// Where relative paths start.
    Path root;
    bool dryRun = false;
    bool force = false;
    /// A preview does not even read from a server.
    bool staysOnThisMachine = false;
    /// If it is not empty, all other output files are left as they are.
    std::vector<std::string> onlyOutputs{};
    Tuning tuning{};
    Journal& journal;
    Listeners& listeners;
    Disk& disk;
    MemoryBudget& keyMemory;
    const StopFlag* stop = nullptr;
    // Null where nothing may have an effect.
    RequestLedger* requests = nullptr;
    FileCustody* custody = nullptr;
    StepContext step{};

    /// A line of the job's own, for the run's log and whoever is watching. Not from a stage that runs in parallel.
    void say(std::string_view text, LogLevel level = LogLevel::Info) const;
};

/// One line that is safe to show and to store.
std::string logLineOf(std::string_view text);

} // namespace batchdesk
