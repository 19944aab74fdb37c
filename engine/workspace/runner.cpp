#include "engine/workspace/runner.h"

#include "engine/history/history_journal.h"
#include "engine/system/wait_for_lock.h"
#include "engine/workspace/day_inspector.h"
#include "engine/workspace/day_lock.h"
#include "engine/workspace/error_log.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// Long enough to outwait somebody who is only looking whether the day is running.
constexpr std::chrono::milliseconds lockPatience{250};

class Runner {
public:
    Runner(const Job& job, Run& run, const RunOptions& options, const Folders& folders, History& history, Disk& disk)
        : job_(job),
          run_(run),
          options_(options),
          folders_(folders),
          history_(history),
          disk_(disk),
          inspector_(folders.root, history, job, run.day.date) {}

    void run() {
        const auto dayLock = lockDay(folders_, run_.day, run_.dryRun, lockPatience, history_, disk_);
        if (!dayLock) {
            run_.state = run_.dryRun ? stateOf(facts()) : DayState::Running;
            end(RunStatus::NotRun,
                run_.dryRun ? "A dry run of this date is already under way." : "This date is already running.");
            return;
        }
        const DayFacts before = facts();
        const Decision decision = decide(before, run_.forced);
        run_.state = stateOf(before);
        if (run_.dryRun) {
            const bool wouldRun = decision.action == Action::Run || run_.forced;
            runSteps(OutputMode::Replace, wouldRun ? "" : "This date is processed, so a real run would need force.");
        } else if (decision.action == Action::AlreadyProcessed || decision.action == Action::Refuse) {
            end(decision.action == Action::Refuse ? RunStatus::NotRun : RunStatus::Success, decision.message);
        } else if (!lockSharedInput()) {
            end(RunStatus::NotRun, "Another date of this job is running, and it reads the same file.");
        } else {
            run_.state = DayState::Running;
            runSteps(decision.action == Action::RemakeOutputs ? OutputMode::FillGaps : OutputMode::Replace,
                     decision.message);
        }
    }

private:
    DayFacts facts() { return inspector_.facts(history_.lastRun(run_.day)); }

    /// Two dates that read one file at the same time would each find that nobody had loaded it yet.
    bool lockSharedInput() {
        if (std::ranges::none_of(job_.steps, [](const Step& step) {
                return step.input() != nullptr && !step.input()->path.namesTheDay();
            })) {
            return true;
        }
        inputLock_ = waitForLock(folders_.locks() / toPath(job_.name + ".input"), lockPatience);
        return inputLock_ != nullptr;
    }

    void runSteps(OutputMode unlessForced, std::string_view note) {
        const Stopwatch watch;
        HistoryJournal journal(folders_.state(), run_, *options_.stop);
        run_.id = journal.runId();
        ErrorLog errorLog(folders_.errorLog(run_.day), disk_);
        std::vector<Listener*> all = options_.listeners;
        if (!run_.dryRun) {
            all.push_back(&errorLog);
        }
        Listeners listeners(all);
        const RunContext context{.day = run_.day,
                                 .root = folders_.root,
                                 .dryRun = run_.dryRun,
                                 .outputMode = run_.forced ? OutputMode::Force : unlessForced,
                                 .tuning = options_.tuning,
                                 .journal = journal,
                                 .listeners = listeners,
                                 .disk = disk_,
                                 .stop = *options_.stop};

        listeners.notify(&Listener::beforeJob, run_);
        const Step* last = nullptr;
        for (const Step& step : job_.steps) {
            if (run_.dryRun && job_.makesInputOf(step, run_.day.date)) {
                run_.note(
                    concat("Step \"", step.name, "\" was not tried, as it reads what an earlier step would write."));
                continue;
            }
            last = &step;
            run_.steps.push_back(runIfInputIsThere(step, context));
            if (run_.steps.back().status != StepStatus::Completed) {
                break;
            }
        }
        conclude(*last);
        run_.note(note);
        run_.duration = watch.elapsed();
        listeners.notify(&Listener::afterJob, run_);
        run_.note(listeners.firstFailure());
        journal.saveEnd(run_);
    }

    StepRun runIfInputIsThere(const Step& step, const RunContext& context) {
        StepRun result{.name = step.name, .status = StepStatus::NoInput};
        try {
            result.message = inspector_.whyNoInput(step).value_or("");
        } catch (const Fault& fault) {
            result.status = StepStatus::Failed;
            result.message = fault.what();
        }
        if (result.message.empty()) {
            return runStep(step, context);
        }
        context.journal.saveStep(result);
        return result;
    }

    void conclude(const Step& lastStep) {
        const StepRun& last = run_.steps.back();
        const bool skips = run_.counts().skipped > 0;
        const RunStatus completed = skips ? RunStatus::CompletedWithErrors : RunStatus::Success;
        switch (last.status) {
        case StepStatus::Completed: end(completed, skips ? DayState::DoneWithSkips : DayState::Done, ""); break;
        case StepStatus::NoInput:
            lastStep.input()->optional
                ? end(completed, DayState::NotExpected, last.message + " The job does not need a file every day.")
                : end(RunStatus::CompletedWithErrors, DayState::Missing,
                      last.message + " Run the date again when its file has arrived.");
            break;
        case StepStatus::Stopped:
            end(RunStatus::Stopped, DayState::Stopped,
                concat("Stopped in step \"", last.name, "\", which changed no output."));
            break;
        default: end(RunStatus::Failed, DayState::Failed, concat("Step \"", last.name, "\" failed. ", last.message));
        }
    }

    void end(RunStatus status, DayState state, std::string_view message) {
        run_.state = run_.dryRun ? run_.state : state;
        end(status, message);
    }

    void end(RunStatus status, std::string_view message) {
        run_.status = status;
        run_.note(message);
    }

    const Job& job_;
    Run& run_;
    const RunOptions& options_;
    const Folders& folders_;
    History& history_;
    Disk& disk_;
    DayInspector inspector_;
    std::unique_ptr<os::FileLock> inputLock_;
};

} // namespace

Run runDay(const Job& job, Date date, const RunOptions& options, const Folders& folders, History& history,
           const Environment& environment) {
    Run run{.day = {.job = job.name, .date = date},
            .dryRun = options.dryRun,
            .forced = options.force,
            .startedAt = environment.clock()};
    try {
        Runner(job, run, options, folders, history, *environment.disk).run();
    } catch (const std::exception& error) {
        // History itself has failed. If it holds this run, whoever looks next closes it as interrupted.
        run.status = RunStatus::Failed;
        run.state = DayState::Failed;
        run.note(error.what());
    }
    return run;
}

} // namespace batchdesk
