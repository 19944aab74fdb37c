#pragma once

#include "engine/pipeline/listener.h"
#include "engine/system/os.h"

namespace batchdesk::cli {

/// Tells of a run on standard error: its log lines, its retries and, on a terminal, a progress bar.
class Commentary final : public Listener {
public:
    void beforeJob(const Run& run) override;
    void beforeStep(const StepRun& step) override;
    void onProgress(const StepRun& step) override;
    void afterStep(const StepRun& step) override;
    void onRetry(const Retry& retry) override;
    void onLog(const std::string& line) override;

private:
    void erase() const;

    bool isOnTerminal_ = os::terminalWidth() > 0;
    std::string label_;
    Seconds drawnAt_{};
};

/// How a run ended: its message on standard error, and its line or its object on standard output.
void report(const Run& run, bool json);

} // namespace batchdesk::cli
