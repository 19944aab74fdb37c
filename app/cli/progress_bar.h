#pragma once

#include "engine/pipeline/listener.h"

namespace batchdesk::cli {

/// Draws a step's progress on one line of the terminal on standard error, and wipes it when the step ends.
class ProgressBar final : public Listener {
public:
    void beforeJob(const Run& run) override;
    void beforeStep(const StepRun& step) override;
    void onProgress(const StepRun& step) override;
    void afterStep(const StepRun& step) override;

private:
    std::string label_;
    Seconds drawnAt_{};
};

} // namespace batchdesk::cli
