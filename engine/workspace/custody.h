#pragma once

#include "engine/pipeline/file_custody.h"
#include "engine/workspace/day_inspector.h"
#include "engine/workspace/premises.h"

namespace batchdesk {

/// Looks after the inputs of all of a workspace's jobs, for one run.
class Custody final : public FileCustody {
public:
    /// All of these outlive it.
    Custody(const Premises& premises, const Job& job, Date date, DayInspector& inspector)
        : premises_(premises), job_(job), day_{.job = job.name, .date = date}, inspector_(inspector) {}

    bool isUnreadInput(const std::string& file) override { return isUnreadBy(job_, file) || isOthersUnreadInput(file); }
    bool isOthersUnreadInput(const std::string& file) override;
    void noteMove(const std::string& from, const std::string& to) override {
        premises_.history.noteMove(day_, from, to);
    }
    std::optional<std::string> movedTo(const std::string& from) override;

private:
    bool isUnreadBy(const Job& job, const std::string& file);
    const std::vector<Job>& otherJobs();

    const Premises& premises_;
    const Job& job_;
    JobDate day_;
    DayInspector& inspector_;
    std::optional<std::vector<Job>> otherJobs_;
};

} // namespace batchdesk
