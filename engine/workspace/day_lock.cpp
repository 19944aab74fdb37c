#include "engine/workspace/day_lock.h"

#include "engine/pipeline/renaming.h"
#include "engine/system/phrase.h"
#include "engine/system/wait_for_lock.h"

#include <QRegularExpression>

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

/// If there is no telling, the next attempt finds out for itself, and writes the files again.
bool hasCommitted(const Run& run, const StepRun& step, const Premises& premises) {
    try {
        const Job job = premises.jobs.load(run.day.job).asIn(run);
        const auto now = std::ranges::find(job.steps, step.name, &Step::name);
        return now != job.steps.end() && now->target() != nullptr &&
               now->target()->hasCommitted(premises.folders.root, run, step.name);
    } catch (const std::runtime_error&) {
        return false;
    }
}

void settleStep(const Run& run, const StepRun& step, const Premises& premises) {
    History& history = premises.history;
    const RunId id = run.id.value_or(0);
    const std::vector<StagedOutput> outputs = history.outputs(id, step.position);
    StepStatus status = step.status;
    if (status == StepStatus::Running || status == StepStatus::Committing) {
        status = status == StepStatus::Committing && hasCommitted(run, step, premises) ? StepStatus::Publishing
                                                                                       : StepStatus::Interrupted;
        history.setStepStatus(id, step.position, status);
    }
    if (status == StepStatus::Publishing) {
        status = finishPublishing(id, outputs, premises.folders.root, history, *premises.environment.disk);
        if (status == StepStatus::Publishing) {
            return;
        }
        history.setStepStatus(id, step.position, status);
    }
    removeTemporaries(outputs, premises.folders.root, *premises.environment.disk);
}

void settle(const Run& run, const Premises& premises) {
    for (const StepRun& step : run.steps) {
        settleStep(run, step, premises);
    }
    if (run.status == RunStatus::Running) {
        premises.history.markInterrupted(
            run.id.value_or(0),
            phrase("The program ended before the run did. No file is half written. Run the date again."));
    }
}

} // namespace

std::unique_ptr<os::FileLock> lockDay(const JobDate& day, bool dryRun, Seconds patience, const Premises& premises) {
    const Folders& folders = premises.folders;
    createFolders(folders.locks());
    const std::string name = concat(day.job, '.', compactDate(day.date), dryRun ? ".dry-run" : ".run");
    std::unique_ptr<os::FileLock> lock = waitForLock(folders.locks() / toPath(name), patience);
    if (lock) {
        for (const Run& run : premises.history.unsettledRuns()) {
            if (run.day == day && run.dryRun == dryRun) {
                settle(run, premises);
            }
        }
    }
    return lock;
}

bool isRunning(const std::string& job, const Premises& premises) {
    static const QRegularExpression lockName(R"(^(.*)\.\d{8}\.(dry-)?run$)");
    std::error_code none;
    return std::ranges::any_of(
        std::filesystem::directory_iterator(premises.folders.locks(), none), [&](const auto& entry) {
            return lockName.match(QString::fromStdString(toUtf8(entry.path().filename()))).captured(1).toStdString() ==
                       job &&
                   !waitForLock(entry.path(), std::chrono::milliseconds(250));
        });
}

void settleAbandoned(const std::vector<Run>& runs, const Premises& premises) {
    for (const Run& run : runs) {
        lockDay(run.day, run.dryRun, Seconds(0), premises);
    }
}

} // namespace batchdesk
