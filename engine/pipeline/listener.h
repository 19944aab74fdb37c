#pragma once

#include "engine/pipeline/run.h"
#include "engine/pipeline/skip.h"

#include <functional>

namespace batchdesk {

struct Retry {
    /// The one that has failed, from 1, and how many there may be.
    int64_t attempt = 1;
    int64_t attempts = 1;
    Seconds wait{};
    std::string cause;
};

/// Observes a run. Calls come one at a time and in input order, but not all from the same thread.
/// An exception from one does not change the run; it is noted in the run's message.
class Listener {
public:
    virtual ~Listener() = default;

    virtual void beforeJob(const Run& /*run*/) {}
    virtual void beforeStep(const StepRun& /*step*/) {}
    virtual void beforeChunk(const StepRun& /*step*/) {}
    virtual void onSkip(const SkippedRecord& /*record*/) {}
    virtual void onRetry(const Retry& /*retry*/) {}
    /// After its commit, if it has one.
    virtual void afterChunk(const StepRun& /*step*/) {}
    /// In place of afterChunk(). The step's message says why.
    virtual void onChunkError(const StepRun& /*step*/) {}
    /// A line that the job itself has logged.
    virtual void onLog(const std::string& /*line*/) {}
    /// Many times a second, whatever the chunk size.
    virtual void onProgress(const StepRun& /*step*/) {}
    virtual void afterStep(const StepRun& /*step*/) {}
    virtual void afterJob(const Run& /*run*/) {}
};

/// All the listeners of a run, which outlive this.
class Listeners {
public:
    explicit Listeners(std::vector<Listener*> listeners) : listeners_(std::move(listeners)) {}

    void add(Listener& listener) { listeners_.push_back(&listener); }

    template <class Event>
    void notify(void (Listener::*call)(const Event&), const Event& event) {
        for (Listener* listener : listeners_) {
            try {
                (listener->*call)(event);
            } catch (const std::exception& error) {
                if (firstFailure_.empty()) {
                    firstFailure_ = error.what();
                }
            }
        }
    }

    [[nodiscard]] const std::string& firstFailure() const { return firstFailure_; }

private:
    std::vector<Listener*> listeners_;
    std::string firstFailure_;
};

} // namespace batchdesk
