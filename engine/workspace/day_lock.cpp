#include "engine/workspace/day_lock.h"

#include "engine/pipeline/renaming.h"
#include "engine/system/wait_for_lock.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// Returns the status in which that leaves the step.
StepStatus finishPublishing(RunId run, std::vector<StagedOutput> outputs, const Path& root, History& history,
                            Disk& disk) {
    // What a later run has published must not be replaced with something older.
    std::erase_if(outputs, [&](const StagedOutput& output) {
        const std::optional<Publisher> last = history.lastPublisher(output.file);
        return last && last->run > run;
    });
    switch (resumeRenaming(outputs, root, disk).outcome) {
    case Renaming::Outcome::AllNew: return StepStatus::Completed;
    case Renaming::Outcome::AllOld: return StepStatus::Interrupted;
    case Renaming::Outcome::Unfinished: break;
    }
    return StepStatus::Publishing;
}

void settle(const Run& run, const Path& root, History& history, Disk& disk) {
    const RunId id = run.id.value_or(0);
    if (!run.steps.empty()) {
        const StepRun& step = run.steps.back();
        const std::vector<StagedOutput> outputs = history.outputs(id, step.position);
        StepStatus status = step.status == StepStatus::Running ? StepStatus::Interrupted : step.status;
        if (status == StepStatus::Publishing) {
            status = finishPublishing(id, outputs, root, history, disk);
        }
        if (status != step.status) {
            history.setStepStatus(id, step.position, status);
        }
        if (status != StepStatus::Publishing) {
            removeTemporaries(outputs, root, disk);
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
