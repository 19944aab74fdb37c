#pragma once

#include "engine/job/job.h"
#include "engine/pipeline/run_context.h"

namespace batchdesk {

/// Tells the story of a run in its log.
class RunLog final : public Listener {
public:
    /// `job` and `journal` outlive it.
    RunLog(const Job& job, Journal& journal) : job_(job), journal_(journal) {}

    void beforeJob(const Run& run) override;
    void beforeStep(const StepRun& step) override;
    void onSkip(const SkippedRecord& record) override;
    void onRetry(const Retry& retry) override;
    void afterStep(const StepRun& step) override;
    void afterJob(const Run& run) override;

private:
    const Job& job_;
    Journal& journal_;
    JobDate day_;
    bool readsSeveral_ = false;
    int64_t skips_ = 0;
};

} // namespace batchdesk
