#pragma once

#include "engine/hooks/hook.h"

namespace batchdesk {

/// Sets off a job's hooks. A hook's failure is logged and noted with the run, and changes nothing else.
class HookRunner final : public Listener {
public:
    using Say = std::function<void(std::string_view, LogLevel)>;
    /// Throws Fault.
    using Send = std::function<void(const Destination&, const Alert&)>;

    /// All that it refers to outlives it. `run` is read as it goes along. The mail and webhooks of states are not its
    /// business, so one that only announces needs no `send`.
    HookRunner(std::span<const Hook> hooks, const Run& run, const Path& root, const StopFlag& stop, Say say,
               Send send = {})
        : hooks_(hooks), run_(run), root_(root), stop_(stop), say_(std::move(say)), send_(std::move(send)) {}

    void beforeJob(const Run& /*run*/) override { fire(Event::BeforeJob); }
    void beforeStep(const StepRun& step) override { fire(Event::BeforeStep, &step); }
    void beforeChunk(const StepRun& /*step*/) override { fire(Event::BeforeChunk); }
    void onSkip(const SkippedRecord& /*record*/) override { fire(Event::Skip); }
    void onRetry(const Retry& /*retry*/) override { fire(Event::Retry); }
    void afterChunk(const StepRun& /*step*/) override { fire(Event::AfterChunk); }
    void onChunkError(const StepRun& /*step*/) override { fire(Event::ChunkError); }
    void afterStep(const StepRun& step) override { fire(Event::AfterStep, &step); }

    // These come once the run's end is in history, so that a command finds the date done.
    void afterEnd() { fire(Event::AfterJob); }
    void announce(DayState state);

    /// A sentence about the first hook that failed; empty if none has.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    void fire(Event event, const StepRun* step = nullptr);
    void attempt(Event event, const std::function<void()>& action);
    void runCommand(const CommandLine& command, const Alert& alert) const;
    [[nodiscard]] Alert alertOf(Event event, const StepRun* step) const;

    std::span<const Hook> hooks_;
    const Run& run_;
    const Path& root_;
    const StopFlag& stop_;
    Say say_;
    Send send_;
    std::string failure_;
};

} // namespace batchdesk
