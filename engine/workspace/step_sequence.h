#pragma once

#include "engine/workspace/day_inspector.h"

#include <deque>

namespace batchdesk {

/// Runs the steps of one run in order, from the first that it has not kept, and adds each to the run.
class StepSequence {
public:
    /// See RunOptions.
    using AwaitInput = std::function<void(const StopFlag&)>;

    /// All of these outlive it.
    StepSequence(const Job& job, Run& run, DayInspector& inspector, History& history)
        : job_(job), run_(run), inspector_(inspector), history_(history) {}

    /// Throws Fault only if the journal cannot be written.
    void run(const RunContext& context, const AwaitInput& awaitInput);

    /// Sentences about the fixes that were applied or have lapsed, and about a file that was left unread.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    [[nodiscard]] bool lacksInputInDryRun(const Step& step) const;
    StepRun runIfInputIsThere(const Step& step, size_t position, RunContext context, const AwaitInput& awaitInput);
    /// The menders of those that have fixes are added to `menders`.
    std::vector<StepInput> inputsOf(const Step& step, const Path& root, std::deque<Mender>& menders);

    const Job& job_;
    Run& run_;
    DayInspector& inspector_;
    History& history_;
    std::vector<std::string> notes_;
};

} // namespace batchdesk
