#include "engine/workspace/runner.h"

#include "engine/history/history_journal.h"
#include "engine/hooks/hook_runner.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/system/wait_for_lock.h"
#include "engine/workspace/announcer.h"
#include "engine/workspace/archiver.h"
#include "engine/workspace/custody.h"
#include "engine/workspace/day_lock.h"
#include "engine/workspace/error_log.h"
#include "engine/workspace/job_files.h"
#include "engine/workspace/run_log.h"
#include "engine/workspace/step_sequence.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// Long enough to outwait somebody who is only looking whether the day is running.
constexpr std::chrono::milliseconds lockPatience{250};

class Runner {
public:
    Runner(const Job& job, Run& run, const RunOptions& options, const Premises& premises)
        : job_(job),
          run_(run),
          options_(options),
          premises_(premises),
          history_(premises.history),
          inspector_(premises.folders.root, history_, job, run.day.date),
          announcer_(premises, Audience::of(job)) {}

    void run(StopRequestId seenStops) {
        seenStops_ = seenStops;
        // Another date's half-finished publication must not land on top of this one's.
        settleAbandoned(history_.unsettledRuns(), premises_);
        const auto dayLock = lockDay(run_.day, run_.dryRun, lockPatience, premises_);
        if (!dayLock) {
            run_.state = run_.dryRun ? stateOf(inspect()) : DayState::Running;
            end(RunStatus::NotRun, run_.dryRun ? phrase("A dry run of this date is already under way.")
                                               : phrase("This date is already running."));
            return;
        }
        if (job_.isFiled && !JobFiles(premises_).isStillThere(job_.name)) {
            run_.state = DayState::Pending;
            end(RunStatus::NotRun, phrase("The job has been renamed or deleted."));
            return;
        }
        const DayFacts before = inspect();
        run_.state = stateOf(before);
        const Decision decision = decide(before, run_.forced);
        const bool goesAhead = decision.startsWork();
        hadOutputs_ = std::ranges::any_of(before.outputs, &OutputFact::present);
        if (run_.dryRun) {
            runSteps({.message = goesAhead ? "" : phrase("A real run would not go ahead: ") + decision.message});
        } else if (!goesAhead) {
            run_.state = decision.action == Action::NotExpected ? DayState::NotExpected : run_.state;
            end(decision.action == Action::Refuse ? RunStatus::NotRun : RunStatus::Success, decision.message);
            if (decision.action == Action::AlreadyProcessed || (job_.repeatable && isProcessed(last_.state))) {
                archiveInputs(nullptr);
            }
            announceChange();
        } else if (!lockSharedInput()) {
            end(RunStatus::NotRun, phrase("Another date of this job is running, and it reads the same file."));
        } else {
            prepare(decision, before);
            runSteps(decision);
        }
    }

private:
    /// This can mean asking the keychain, and reading a whole input.
    DayFacts inspect() {
        std::ranges::for_each(job_.secrets, secrets::prepare);
        const std::optional<Run> last = history_.lastRun(run_.day);
        last_ = last.value_or(Run{});
        return inspector_.facts(last);
    }

    /// Two dates that read one file at the same time would each find that nobody had loaded it yet.
    bool lockSharedInput() {
        if (std::ranges::none_of(job_.steps, [](const Step& step) {
                return step.input() != nullptr && !step.input()->path.namesTheDate();
            })) {
            return true;
        }
        inputLock_ = waitForLock(premises_.folders.locks() / toPath(job_.name + ".input"), lockPatience);
        return inputLock_ != nullptr;
    }

    /// Settles what this run takes over from those before it.
    void prepare(const Decision& decision, const DayFacts& before) {
        // However the remaking of an output ends, the day stays processed.
        run_.state = decision.action == Action::RemakeOutputs ? run_.state : DayState::Running;
        if (decision.action != Action::Run) {
            run_.firstAttempt = last_.firstAttempt;
            run_.firstStartedAt = last_.firstStartedAt;
        }
        for (StepRun step :
             std::span(last_.steps).first(decision.action == Action::Resume ? before.resumeAt.value_or(0) : 0)) {
            step.doneIn = step.doneIn ? step.doneIn : last_.id;
            run_.steps.push_back(std::move(step));
        }
        if (job_.hasEffectsBeyondWriters()) {
            prepareRequests(decideResend(before, run_.forced));
        }
    }

    void prepareRequests(Resend resend) {
        RequestStore requests = history_.requests(run_.day);
        std::vector<std::string> steps;
        std::ranges::transform(job_.steps, std::back_inserter(steps), &Step::name);
        requests.releaseStepsOtherThan(steps);
        if (resend == Resend::All && !options_.unknownRequests) {
            requests.forgetAll();
        } else if (resend != Resend::None || options_.unknownRequests) {
            requests.settleUnknown(options_.unknownRequests.value_or(RequestLedger::Standing::MayBeSent));
        }
    }

    void runSteps(const Decision& decision) {
        const Stopwatch watch;
        const Environment& environment = premises_.environment;
        HistoryJournal journal(premises_.folders.state(), run_, last_.id, job_.version, environment.sign(options_.note),
                               environment.clock, seenStops_, *options_.stop);
        run_.id = journal.runId();
        run_.firstAttempt = run_.firstAttempt == 0 ? journal.runId() : run_.firstAttempt;
        Listeners listeners(options_.listeners);
        MemoryBudget keyMemory(job_.keyMemory);
        // Fixes are read from history on one thread while requests are noted on another.
        const auto own =
            job_.hasEffectsBeyondWriters() ? std::make_unique<History>(premises_.folders.state()) : nullptr;
        RequestStore requests = (own ? *own : history_).requests(run_.day, journal.runId());
        Custody custody(premises_, job_, run_, inspector_.inputs());
        const RunContext context{.scope = run_.scope(),
                                 .root = premises_.folders.root,
                                 .dryRun = run_.dryRun,
                                 .force = run_.forced,
                                 .onlyOutputs = decision.outputs,
                                 .tuning = options_.tuning,
                                 .journal = journal,
                                 .listeners = listeners,
                                 .disk = *environment.disk,
                                 .keyMemory = keyMemory,
                                 .stop = options_.stop.get(),
                                 .requests = &requests,
                                 .custody = &custody,
                                 .step = {.run = journal.runId()}};
        RunLog log(job_, journal);
        ErrorLog errorLog(premises_.folders.errorLog(run_.day), context.disk);
        HookRunner hooks(
            job_.hooks, run_, context.root, *context.stop,
            [&context](std::string_view text, LogLevel level) { context.say(text, level); },
            [this](const Destination& destination, const Alert& alert) { announcer_.sendNow(destination, alert); });
        listeners.add(log);
        listeners.add(hooks);
        if (!run_.dryRun) {
            listeners.add(errorLog);
        }

        listeners.notify(&Listener::beforeJob, run_);
        StepSequence steps(job_, run_, inspector_, history_);
        steps.run(context, options_.awaitInput);
        conclude();
        if (!run_.dryRun && isProcessed(run_.outcome())) {
            archiveInputs(&journal);
        }
        run_.note(joined(steps.notes(), " "));
        run_.note(run_.dryRun || isProcessed(run_.outcome()) ? decision.message : "");
        run_.duration = watch.elapsed();
        listeners.notify(&Listener::afterJob, run_);
        run_.note(listeners.firstFailure());
        // Before the end is stored, so that no crash leaves a run ended and its alert not queued.
        const bool isNews = announcer_.raise(run_, run_.state);
        journal.saveEnd(run_);
        if (!job_.hooks.empty()) {
            hooks.afterEnd();
            if (isNews) {
                hooks.announce(run_.state);
            }
            run_.note(hooks.failure());
            journal.saveMessage(run_);
        }
    }

    /// Without a run, it moves what a crash or a failure has left.
    void archiveInputs(Journal* journal) {
        Custody custody(premises_, job_, run_, inspector_.inputs());
        const Scope scope = journal != nullptr || !last_.id ? run_.scope() : last_.scope();
        const Archiver::Outcome outcome = Archiver(premises_, job_, scope, inspector_.inputs(), custody).archive();
        for (const Move& move : outcome.moved) {
            const std::string sentence = phrase("Moved %1 to %2.", move.from, move.to);
            journal != nullptr ? journal->log(LogLevel::Info, sentence) : run_.note(sentence);
        }
        run_.note(joined(outcome.problems, " "));
    }

    /// A date that is found changed has no run, and so no log.
    void announceChange() {
        Listeners listeners(options_.listeners);
        HookRunner hooks(
            job_.hooks, run_, premises_.folders.root, *options_.stop,
            [&listeners](std::string_view text, LogLevel) { listeners.notify(&Listener::onLog, logLineOf(text)); });
        if (run_.state == DayState::Changed && announcer_.raise(run_, run_.state)) {
            hooks.announce(run_.state);
            run_.note(hooks.failure());
        }
    }

    void conclude() {
        const StepRun last = run_.decisiveStep();
        const RunStatus completed = run_.counts().skipped > 0 ? RunStatus::CompletedWithErrors : RunStatus::Success;
        switch (last.status) {
        case StepStatus::Completed: end(completed, ""); break;
        case StepStatus::NotExpected:
            end(completed, last.message + (job_.timetable.calendar.isDayOff(run_.day.date)
                                               ? phrase(" It is a day off.")
                                               : phrase(" The job does not need it every day.")));
            break;
        case StepStatus::NoInput:
            end(RunStatus::CompletedWithErrors,
                last.message + (premises_.environment.channel == Channel::Scheduler
                                    ? phrase(" The date runs when its file has arrived.")
                                    : phrase(" Run the date again when its file has arrived.")));
            break;
        case StepStatus::Stopped: end(RunStatus::Stopped, phrase("Stopped in step \"%1\".", last.name)); break;
        default: end(RunStatus::Failed, phrase("Step \"%1\" failed. %2", last.name, last.message));
        }
        if (!run_.dryRun && (last.status == StepStatus::Stopped || last.status == StepStatus::Failed)) {
            noteWhatRemains(job_.steps.at(last.position), last);
        }
        for (const StepRun& step : run_.steps) {
            if (step.position > last.position && step.status == StepStatus::Failed) {
                run_.note(phrase("Step \"%1\" failed afterwards. %2", step.name, step.message));
            }
        }
        run_.state = run_.state == DayState::Running && !run_.dryRun ? run_.outcome() : run_.state;
    }

    void noteWhatRemains(const Step& step, const StepRun& result) {
        if (result.committed > 0) {
            run_.note(result.committed == 1
                          ? phrase("Its first row is in the database, and the next run carries on from there.")
                          : phrase("Its first %1 rows are in the database, and the next run carries on from there.",
                                   result.committed));
        } else if (hadOutputs_ && !step.outputs().empty() && step.target() == nullptr) {
            run_.note(phrase("The step's outputs are as they were before this run."));
        }
    }

    void end(RunStatus status, std::string_view message) {
        run_.status = status;
        run_.note(message);
    }

    const Job& job_;
    Run& run_;
    const RunOptions& options_;
    const Premises& premises_;
    History& history_;
    DayInspector inspector_;
    Announcer announcer_;
    /// The date's last real run; it has no id if there is none.
    Run last_;
    std::unique_ptr<os::FileLock> inputLock_;
    StopRequestId seenStops_ = 0;
    bool hadOutputs_ = false;
};

} // namespace

Run runDay(const Job& job, Date date, RangePlace range, StopRequestId seenStops, const RunOptions& options,
           const Premises& premises) {
    Run run{.day = {.job = job.name, .date = date},
            .dryRun = options.dryRun,
            .forced = options.force,
            .range = range,
            .startedAt = premises.environment.clock()};
    run.firstStartedAt = run.startedAt;
    try {
        const Job planned = options.keepsParams ? job.asIn(premises.history.lastRun(run.day)) : job;
        run.params = planned.params;
        run.givenParams = planned.givenParams;
        Runner(planned, run, options, premises).run(seenStops);
    } catch (const std::exception& error) {
        // History itself has failed. If it holds this run, whoever looks next closes it as interrupted.
        run.status = RunStatus::Failed;
        run.state = DayState::Failed;
        run.note(error.what());
    }
    return run;
}

} // namespace batchdesk
