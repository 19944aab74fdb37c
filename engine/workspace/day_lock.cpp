#include "engine/workspace/day_lock.h"

#include "engine/pipeline/publication.h"
#include "engine/system/wait_for_lock.h"

namespace batchdesk {
namespace {

void closeAsInterrupted(const Run& run, const Path& root, History& history, Disk& disk) {
    const RunId id = run.id.value_or(0);
    bool published = false;
    if (!run.steps.empty()) {
        published = Publication::recover(history.outputs(id, run.steps.size() - 1),
                                         run.steps.back().status == StepStatus::Publishing, root, disk);
    }
    history.markInterrupted(id, published ? StepStatus::Completed : StepStatus::Interrupted,
                            "The program ended before the run did. No output is half written. Run the date again.");
}

} // namespace

std::unique_ptr<os::FileLock> lockDay(const Folders& folders, const JobDate& day, bool dryRun, Seconds patience,
                                      History& history, Disk& disk) {
    createFolders(folders.locks());
    const std::string name = concat(day.job, '.', compactDate(day.date), dryRun ? ".dry-run" : ".run");
    std::unique_ptr<os::FileLock> lock = waitForLock(folders.locks() / toPath(name), patience);
    if (lock) {
        for (const Run& run : history.runsUnderWay()) {
            if (run.day == day && run.dryRun == dryRun) {
                closeAsInterrupted(run, folders.root, history, disk);
            }
        }
    }
    return lock;
}

} // namespace batchdesk
