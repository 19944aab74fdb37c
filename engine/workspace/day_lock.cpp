#include "engine/workspace/day_lock.h"

#include "engine/pipeline/renaming.h"
#include "engine/system/wait_for_lock.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// Returns the status in which that leaves the step.
StepStatus settleOutputs(RunId run, const StepRun& step, const Path& root, History& history, Disk& disk) {
    const std::vector<StagedOutput> outputs = history.outputs(run, step.position);
    StepStatus status = step.status == StepStatus::Running ? StepStatus::Interrupted : step.status;
    if (step.status == StepStatus::Publishing) {
        // What a later run has published must not be replaced with something older.
        std::vector<StagedOutput> due = outputs;
        std::erase_if(due, [&](const StagedOutput& output) {
            const std::optional<Publisher> last = history.lastPublisher(output.file);
            return last && last->run > run;
        });
        switch (resumeRenaming(due, root, disk).outcome) {
        case Renaming::Outcome::AllNew: status = StepStatus::Completed; break;
        case Renaming::Outcome::AllOld: status = StepStatus::Interrupted; break;
        case Renaming::Outcome::Unfinished: return StepStatus::Publishing;
        }
    }
    return status;
}

void settle(const Run& run, const Path& root, History& history, Disk& disk) {
    const RunId id = run.id.value_or(0);
    if (!run.steps.empty()) {
        const StepRun& step = run.steps.back();
        const StepStatus status = settleOutputs(id, step, root, history, disk);
        if (status != step.status) {
            history.setStepStatus(id, step.position, status);
        }
        if (status != StepStatus::Publishing) {
            removeTemporaries(history.outputs(id, step.position), root, disk);
        }
    }
    if (run.status == RunStatus::Running) {
        history.markInterrupted(id,
                                "The program ended before the run did. No file is half written. Run the date again.");
    }
}

} // namespace

std::unique_ptr<os::FileLock> lockDay(const Folders& folders, const JobDate& day, bool dryRun, Seconds patience,
                                      History& history, Disk& disk) {
    createFolders(folders.locks());
    const std::string name = concat(day.job, '.', compactDate(day.date), dryRun ? ".dry-run" : ".run");
    std::unique_ptr<os::FileLock> lock = waitForLock(folders.locks() / toPath(name), patience);
    if (lock) {
        for (const Run& run : history.unsettledRuns()) {
            if (run.day == day && run.dryRun == dryRun) {
                settle(run, folders.root, history, disk);
            }
        }
    }
    return lock;
}

void settleAbandoned(const std::vector<Run>& runs, const Folders& folders, History& history, Disk& disk) {
    for (const Run& run : runs) {
        lockDay(folders, run.day, run.dryRun, Seconds(0), history, disk);
    }
}

} // namespace batchdesk
