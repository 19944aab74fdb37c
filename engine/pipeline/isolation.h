#pragma once

#include "engine/pipeline/run_context.h"

namespace batchdesk {

/// The context of a dry run that nobody records or hears of, for opening stages outside any run.
class Isolation {
    class NoJournal final : public Journal {
    public:
        void saveStep(const StepRun& /*step*/) override {}
        void restartStep(const StepRun& /*step*/) override {}
        void saveOutput(const StagedOutput& /*output*/) override {}
        void saveInputs(std::span<const InputRead> /*inputs*/) override {}
        void noteProgress(const StepRun& /*step*/) override {}
        void noteSkip(SkippedRecord /*record*/) override {}
        void log(LogLevel /*level*/, std::string /*text*/) override {}
    };

    NoJournal journal_;
    Listeners listeners_{{}};
    Disk disk_;
    MemoryBudget memory_;
    StopFlag stop_;

public:
    Isolation(const Scope& scope, const Path& root)
        : context{.scope = scope,
                  .root = root,
                  .dryRun = true,
                  .journal = journal_,
                  .listeners = listeners_,
                  .disk = disk_,
                  .keyMemory = memory_,
                  .stop = &stop_} {}
    Isolation(const Isolation&) = delete;
    Isolation& operator=(const Isolation&) = delete;

    RunContext context;
};

} // namespace batchdesk
