#pragma once

#include "engine/options/options.h"
#include "engine/pipeline/run_context.h"

namespace batchdesk {

struct RetryPolicy {
    /// The first try counts.
    int64_t attempts = 3;
    Seconds delay{1};
    double backoff = 2;
    /// `then = "skip"`
    bool thenSkips = false;

    static const OptionSpecs& options();
    /// From a step's `retry`. Throws OptionError.
    static RetryPolicy from(const Options& step);
};

/// A passing fault that outlasted every attempt. It is not one itself, so nothing further out tries again.
class GaveUp : public Fault {
public:
    using Fault::Fault;
};

/// Tries things again for one step. Not for a stage that runs in parallel.
class Retrier {
public:
    /// All of these outlive it.
    Retrier(const RetryPolicy& policy, const RunContext& context, StepRun& step)
        : policy_(policy), context_(context), step_(step) {}

    [[nodiscard]] const RetryPolicy& policy() const { return policy_; }

    /// Returns what `work` does, once it throws no PassingFault. Throws GaveUp and WasStopped.
    template <class Work>
    auto persist(const Work& work) {
        for (int64_t attempt = 1;; ++attempt) {
            try {
                return work();
            } catch (const PassingFault& fault) {
                pauseAfter(attempt, fault);
            }
        }
    }

private:
    void pauseAfter(int64_t attempt, const PassingFault& fault);

    const RetryPolicy& policy_;
    const RunContext& context_;
    StepRun& step_;
};

} // namespace batchdesk
