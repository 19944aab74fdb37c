#pragma once

#include "engine/pipeline/file_custody.h"
#include "engine/workspace/day_inputs.h"
#include "engine/workspace/premises.h"

namespace batchdesk {

/// Looks after the inputs of all of a workspace's jobs, for one run.
class Custody final : public FileCustody {
public:
    /// All of these outlive it.
    Custody(const Premises& premises, const Job& job, const Run& run, DayInputs& inputs)
        : premises_(premises), job_(job), run_(run), inputs_(inputs) {}

    std::optional<std::string> whyKept(const std::string& file, Of jobs) override;
    void noteMove(const std::string& from, const std::string& to) override;
    std::optional<std::string> movedTo(const PathTemplate& file, const std::string& step) override;
    std::optional<Seconds> sinceMovedTo(const std::string& file) override;

private:
    [[nodiscard]] bool isInputOf(const Job& job, const std::string& file) const;
    bool wasReadBy(const std::string& job, const std::string& file);
    void loadOtherJobs();

    const Premises& premises_;
    const Job& job_;
    const Run& run_;
    DayInputs& inputs_;
    bool hasLoadedOthers_ = false;
    std::vector<Job> otherJobs_;
    std::vector<std::string> brokenJobs_;
};

} // namespace batchdesk
