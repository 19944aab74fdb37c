#include "engine/workspace/runner.h"

#include "engine/history/history_journal.h"
#include "engine/system/wait_for_lock.h"
#include "engine/workspace/day_inspector.h"
#include "engine/workspace/day_lock.h"
#include "engine/workspace/error_log.h"
#include "engine/workspace/run_log.h"
#include "engine/workspace/run_text.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// Long enough to outwait somebody who is only looking whether the day is running.
constexpr std::chrono::milliseconds lockPatience{250};

class Runner {
public:
    Runner(const Job& job, Run& run, const RunOptions& options, const Folders& folders, History& history,
           const Environment& environment)
        : job_(job),
          run_(run),
          options_(options),
          folders_(folders),
          history_(history),
          environment_(environment),
          disk_(*environment.disk),
          inspector_(folders.root, history, job, run.day.date) {}

    void run(StopRequestId seenStops) {
        seenStops_ = seenStops;
        // Another date's half-finished publication must not land on top of this one's.
        settleAbandoned(history_.unsettledRuns(), folders_, history_, disk_);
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
        hadOutputs_ = std::ranges::any_of(before.outputs, &OutputFact::present);
        if (run_.dryRun) {
            runSteps({.message = decision.action == Action::Run || decision.action == Action::RemakeOutputs
                                     ? ""
                                     : "A real run would not go ahead: " + decision.message});
        } else if (decision.action == Action::AlreadyProcessed || decision.action == Action::Refuse) {
            end(decision.action == Action::Refuse ? RunStatus::NotRun : RunStatus::Success, decision.message);
        } else if (!lockSharedInput()) {
            end(RunStatus::NotRun, "Another date of this job is running, and it reads the same file.");
        } else {
            // However the remaking of an output ends, the day stays processed.
            run_.state = decision.action == Action::Run ? DayState::Running : run_.state;
            runSteps(decision);
        }
    }

private:
    DayFacts facts() { return inspector_.facts(history_.lastRun(run_.day)); }

    /// Two dates that read one file at the same time would each find that nobody had loaded it yet.
    bool lockSharedInput() {
        if (std::ranges::none_of(job_.steps, [](const Step& step) {
                return step.input() != nullptr && !step.input()->path.namesTheDate();
            })) {
            return true;
        }
        inputLock_ = waitForLock(folders_.locks() / toPath(job_.name + ".input"), lockPatience);
        return inputLock_ != nullptr;
    }

    void runSteps(const Decision& decision) {
        const Stopwatch watch;
        HistoryJournal journal(folders_.state(), run_, job_.version, environment_.sign(options_.note),
                               environment_.clock, seenStops_, *options_.stop);
        run_.id = journal.runId();
        ErrorLog errorLog(folders_.errorLog(run_.day), disk_);
        std::vector<Listener*> all = options_.listeners;
        RunLog log(job_, journal);
        all.push_back(&log);
        if (!run_.dryRun) {
            all.push_back(&errorLog);
        }
        Listeners listeners(all);
        const RunContext context{.day = run_.day,
                                 .root = folders_.root,
                                 .dryRun = run_.dryRun,
                                 .force = run_.forced,
                                 .onlyOutputs = decision.outputs,
                                 .tuning = options_.tuning,
                                 .journal = journal,
                                 .listeners = listeners,
                                 .disk = disk_,
                                 .stop = *options_.stop};

        listeners.notify(&Listener::beforeJob, run_);
        runEachStep(context);
        conclude();
        run_.note(joined(fixNotes_, " "));
        run_.note(run_.dryRun || isProcessed(run_.outcome()) ? decision.message : "");
        run_.duration = watch.elapsed();
        listeners.notify(&Listener::afterJob, run_);
        run_.note(listeners.firstFailure());
        journal.saveEnd(run_);
    }

    void runEachStep(const RunContext& context) {
        for (size_t position = 0; position < job_.steps.size(); ++position) {
            const Step& step = job_.steps[position];
            if (run_.dryRun && job_.makesInputOf(step, run_.day.date)) {
                run_.note(
                    concat("Step \"", step.name, "\" was not tried, as it reads what an earlier step would write."));
                continue;
            }
            run_.steps.push_back(runIfInputIsThere(step, position, context));
            if (run_.steps.back().status != StepStatus::Completed) {
                return;
            }
        }
    }

    StepRun runIfInputIsThere(const Step& step, size_t position, RunContext context) {
        std::unique_ptr<Mender> mender;
        StepRun result{.position = position, .name = step.name, .status = StepStatus::Failed};
        try {
            if (const std::optional<std::string> reason = inspector_.whyNoInput(step)) {
                result.status = step.input()->optional ? StepStatus::NotExpected : StepStatus::NoInput;
                result.message = *reason;
            } else {
                mender = menderFor(step);
            }
        } catch (const Fault& fault) {
            result.message = fault.what();
        }
        if (!result.message.empty()) {
            context.journal.saveStep(result);
            return result;
        }
        context.mender = mender.get();
        result = runStep(step, position, context);
        if (mender && result.status == StepStatus::Completed) {
            fixNotes_.push_back(describeFixes(*mender));
        }
        return result;
    }

    /// Null if the step's input, as it is now, has no fixes.
    std::unique_ptr<Mender> menderFor(const Step& step) {
        const DayInspector::StepFixes fixes = inspector_.fixesOf(step);
        for (const LapsedFixes& lapsed : fixes.lapsing) {
            fixNotes_.push_back(describe(lapsed));
        }
        if (!fixes.current) {
            return nullptr;
        }
        const ReaderPlan& reader = std::get<ChunkPlan>(step.plan).reader;
        if (!reader.openForm) {
            throw Fault(concat(fixes.current->file, " has fixes, which the step's reader cannot apply."));
        }
        return std::make_unique<Mender>(
            reader.openForm(folders_.root, run_.day), fixes.current->fingerprint,
            [this, input = *fixes.current](int64_t line) { return history_.fixes().fixesAfter(input, line); });
    }

    void conclude() {
        const StepRun& last = run_.steps.back();
        const RunStatus completed = run_.counts().skipped > 0 ? RunStatus::CompletedWithErrors : RunStatus::Success;
        switch (last.status) {
        case StepStatus::Completed: end(completed, ""); break;
        case StepStatus::NotExpected: end(completed, last.message + " The job does not need it every day."); break;
        case StepStatus::NoInput:
            end(RunStatus::CompletedWithErrors, last.message + " Run the date again when its file has arrived.");
            break;
        case StepStatus::Stopped: end(RunStatus::Stopped, concat("Stopped in step \"", last.name, "\".")); break;
        default: end(RunStatus::Failed, concat("Step \"", last.name, "\" failed. ", last.message));
        }
        if (run_.dryRun) {
            return;
        }
        if ((last.status == StepStatus::Stopped || last.status == StepStatus::Failed) && hadOutputs_) {
            run_.note("The step's outputs are as they were before this run.");
        }
        run_.state = run_.state == DayState::Running ? run_.outcome() : run_.state;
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
    const Environment& environment_;
    Disk& disk_;
    DayInspector inspector_;
    std::unique_ptr<os::FileLock> inputLock_;
    StopRequestId seenStops_ = 0;
    bool hadOutputs_ = false;
    std::vector<std::string> fixNotes_;
};

} // namespace

Run runDay(const Job& job, Date date, RangePlace range, StopRequestId seenStops, const RunOptions& options,
           const Folders& folders, History& history, const Environment& environment) {
    Run run{.day = {.job = job.name, .date = date},
            .dryRun = options.dryRun,
            .forced = options.force,
            .range = range,
            .startedAt = environment.clock()};
    try {
        Runner(job, run, options, folders, history, environment).run(seenStops);
    } catch (const std::exception& error) {
        // History itself has failed. If it holds this run, whoever looks next closes it as interrupted.
        run.status = RunStatus::Failed;
        run.state = DayState::Failed;
        run.note(error.what());
    }
    return run;
}

} // namespace batchdesk
