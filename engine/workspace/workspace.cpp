#include "engine/workspace/workspace.h"

#include "engine/system/phrase.h"
#include "engine/workspace/day_inspector.h"
#include "engine/workspace/day_lock.h"
#include "engine/workspace/input_finder.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace batchdesk {
namespace {

bool wasCompleted(const std::optional<Run>& run, const Step& step) {
    return run && std::ranges::any_of(run->steps, [&step](const StepRun& done) {
               return done.name == step.name && done.status == StepStatus::Completed;
           });
}

void describeRerun(const Job& job, const DayFacts& facts, Day& day) {
    day.isRepeatable = job.repeatable;
    day.hasOtherEffects = job.hasEffectsBeyondWriters();
    if (const size_t next = facts.resumeAt.value_or(SIZE_MAX); facts.resumeAt) {
        const auto* chunks = next < job.steps.size() ? std::get_if<ChunkPlan>(&job.steps[next].plan) : nullptr;
        day.canResume = next > 0 || (chunks != nullptr && (chunks->commitsChunks || day.hasOtherEffects));
    }
    for (const Step& step : job.steps) {
        if (step.isUnsafeToRepeat() && std::cmp_greater_equal(&step - job.steps.data(), facts.resumeAt.value_or(0)) &&
            wasCompleted(day.lastRun, step) && !step.always) {
            day.repeatedTasks.push_back(step.name);
        }
        const TargetPlan* target = step.target();
        if (target != nullptr) {
            day.tables.push_back(
                {.name = target->name({.day = {.job = job.name, .date = day.date}}), .replaces = target->replaces});
        }
        if (target != nullptr && target->replaces == TargetPlan::Replaces::Nothing && day.hasNewFixes) {
            day.needsForce = true;
            day.note = phrase("The date has fixes to apply, but another run would append all of its rows to %1 again.",
                              day.tables.back().name);
        }
    }
}

Day describeDay(const Job& job, Date date, const std::optional<Run>& lastRun, DayInspector inspector) {
    const DayFacts facts = inspector.facts(lastRun);
    Day day{.date = date, .state = stateOf(facts), .lastRun = lastRun};
    day.hasNewFixes = facts.hasNewFixes && isProcessed(day.state);
    if (day.state != facts.lastState || day.hasNewFixes || !facts.resumeObstacle.empty()) {
        const Decision decision = decide(facts, false);
        day.note = decision.message;
        day.needsForce = decision.action == Action::Refuse && facts.awaitedJobs.empty();
    }
    day.awaitedJobs = facts.awaitedJobs;
    describeRerun(job, facts, day);
    const bool awaitsInput =
        day.state == DayState::Pending || day.state == DayState::Missing || day.state == DayState::NotExpected;
    day.isReadyToRun = awaitsInput && facts.awaitedJobs.empty() &&
                       std::ranges::any_of(facts.inputs, &InputFact::namesTheDay) &&
                       std::ranges::count(facts.inputs, 0U, &InputFact::size) == 0;
    try {
        DayInspector::FixOutlook outlook = inspector.fixOutlook(facts);
        day.hasFixes = outlook.hasFixes;
        day.wasFixedSinceRun = outlook.hasFixes && outlook.fixedRun >= (lastRun ? lastRun->id.value_or(0) : 0);
        day.lapsingFixes = std::move(outlook.lapsing);
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch)
        // An input that cannot be read would not be run either, and the run says why.
    }
    for (const InputFact& input : facts.inputs) {
        if (std::ranges::count(day.inputs, input.file) == 0) {
            day.inputs.push_back(input.file);
        }
        if (input.size == 0) {
            day.absentInputs.push_back(input.file);
        }
        if (input.standing == InputStanding::Changed) {
            day.changedInputs.push_back(input.file);
        }
    }
    for (const OutputFact& output : facts.outputs) {
        if (output.present) {
            day.outputs.push_back(output.file);
        }
    }
    return day;
}

} // namespace

Workspace::Workspace(const Path& root, Catalog catalog, Environment environment)
    : folders_{.root = absolutePath(root)},
      jobs_(folders_.root, std::move(catalog)),
      environment_(std::move(environment)),
      history_(folders_.state()) {
    jobFiles().recover();
}

void Workspace::create(const Path& root) {
    createFolders(JobFolder::locatedIn(root));
    createFolders(root / "input");
}

Run Workspace::run(const Job& job, Date date, const RunOptions& options) {
    Run result = runDay(job, date, {}, audit().lastStopRequest(), options, premises());
    sendAlerts(job, options, result);
    return result;
}

void Workspace::sendAlerts(const Job& job, const RunOptions& options, Run& run) {
    try {
        if (!options.holdsAlerts && !options.dryRun) {
            run.note(joined(announcer(Audience::of(job)).deliver(), " "));
        }
    } catch (const Fault& fault) {
        run.note(phrase("Its alerts may not have been sent. %1", fault.what()));
    }
}

void Workspace::run(const Job& job, DateRange dates, const RunOptions& options,
                    const std::function<void(const Run&)>& report) {
    const std::set<Date> all = dates.dates();
    for (RangeRun range{.dates = {all.begin(), all.end()}}; !range.isOver();) {
        report(runNext(job, range, options));
    }
}

Run Workspace::runNext(const Job& job, RangeRun& range, const RunOptions& options) {
    Run result = runNextHoldingAlerts(job, range, options);
    if (range.isOver()) {
        sendAlerts(job, options, result);
    }
    return result;
}

Run Workspace::runNextHoldingAlerts(const Job& job, RangeRun& range, const RunOptions& options) {
    const JobDate day{.job = job.name, .date = range.dates.at(range.done)};
    const RangePlace place = range.nextPlace();
    const StopRequestId earlierStops = std::exchange(range.seenStops, audit().lastStopRequest());
    if (range.done > 0) {
        // Short runs are over before they would notice. A request is judged once, against the date that was running.
        const std::optional<Signature> request =
            audit().stopRequest({.job = job.name, .date = range.dates[range.done - 1]}, earlierStops);
        if (request || options.stop->raised()) {
            range.wasStopped = true;
            audit().add({.day = day,
                         .action = AuditAction::Stop,
                         .signature = request.value_or(Signature{.at = environment_.clock()})});
            // The date is left exactly as it was, so this is reported but is no run in history.
            return {.day = day,
                    .dryRun = options.dryRun,
                    .forced = options.force,
                    .range = place,
                    .status = RunStatus::Stopped,
                    .state = days(job, {day.date}).front().state,
                    .startedAt = environment_.clock(),
                    .message = phrase("Stopped before this date began.")};
        }
    }
    Run result = runDay(job, day.date, place, range.seenStops, options, premises());
    ++range.done;
    range.wasStopped = result.status == RunStatus::Stopped;
    return result;
}

std::vector<Run> Workspace::stop(const std::string& job, std::optional<Date> date, const std::string& note) {
    std::vector<Run> runs = runsUnderWay();
    std::erase_if(runs,
                  [&](const Run& run) { return run.day.job != job || run.day.date != date.value_or(run.day.date); });
    audit().requestStop(job, date, environment_.sign(note));
    return runs;
}

bool Workspace::setPaused(const std::string& job, bool isPaused, MissedRuns missed, const std::string& note) {
    ScheduleStore store = schedule(job);
    // One that a scheduler knows can be paused even while its file has a mistake.
    if (!store.progress() && !jobs_.load(job).timetable.schedule) {
        throw UsageError(phrase("%1 has no schedule.", job));
    }
    const Signature signature = environment_.sign(note);
    bool hasChanged = false;
    history_.transaction([&] {
        ScheduleProgress progress = store.progress().value_or(ScheduleProgress{.setAt = signature.at});
        hasChanged = std::exchange(progress.isPaused, isPaused) != isPaused;
        if (!hasChanged) {
            return;
        }
        if (missed == MissedRuns::Leave) {
            store.forget();
            progress = {.setAt = progress.setAt};
        }
        progress.lateAfter = signature.at;
        store.save(progress);
        audit().add({.day = {.job = job, .date = Zone().wallTimeOf(signature.at).date},
                     .action = isPaused ? AuditAction::Pause : AuditAction::Resume,
                     .signature = signature});
    });
    return hasChanged;
}

std::vector<std::string> Workspace::inputsOf(const Job& job, const Step& step, Date date) {
    std::vector<std::string> files;
    for (const FoundInput& input : InputFinder(folders_.root, history_, job, date).all(step)) {
        if (sizeOfFile(folders_.root, input.place) > 0) {
            files.resize(step.input()->picksLast ? 0 : files.size());
            files.push_back(input.place);
        }
    }
    return files;
}

bool Workspace::hasInputFor(const Job& job, Date date) {
    const auto step = std::ranges::find_if(
        job.steps, [&](const Step& any) { return any.input() != nullptr && !job.makesInputOf(any, date); });
    try {
        return step != job.steps.end() && !DayInputs(folders_.root, history_, job, date).whyNone(*step);
    } catch (const Fault&) {
        return false;
    }
}

SkipBrowser Workspace::skipsOf(RunId run) {
    const std::optional<Run> found = history_.run(run);
    if (!found) {
        throw UsageError(phrase("There is no run %1.", run));
    }
    Job job{.name = found->day.job};
    try {
        job = jobs_.load(job.name).asIn(found);
    } catch (const UsageError&) { // NOLINT(bugprone-empty-catch)
        // What a job skipped can still be listed when its file is broken or gone.
    }
    return {folders_.root, history_, std::move(job), *found};
}

std::vector<Day> Workspace::days(const Job& job, const std::set<Date>& dates, Seconds patience) {
    settle(history_.unsettledRuns());
    const Stopwatch watch;
    Expectations expectations = expectationsOf(job);
    std::vector<Day> days(dates.size());
    std::ranges::transform(std::views::reverse(dates), days.rbegin(), [&](Date date) {
        const auto doubt = watch.elapsed() < patience ? DayInspector::Doubt::ReadIt : DayInspector::Doubt::TakeAsSame;
        const std::optional<Run> lastRun = history_.lastRun({.job = job.name, .date = date});
        const std::optional<Job> asRun =
            lastRun && !lastRun->givenParams.empty() ? std::optional(job.asIn(lastRun)) : std::nullopt;
        const Job& own = asRun ? *asRun : job;
        Day day = describeDay(own, date, lastRun, DayInspector(folders_.root, history_, own, date, doubt));
        expectations.addTo(day);
        return day;
    });
    return days;
}

std::vector<Run> Workspace::runs(const RunFilter& filter) {
    settle(history_.runsUnderWay());
    return history_.runs(filter);
}

std::vector<Run> Workspace::lastRuns(const std::string& job, DateRange dates) {
    settle(history_.runsUnderWay());
    return history_.lastRuns(job, dates);
}

std::vector<Run> Workspace::runsUnderWay() {
    settle(history_.runsUnderWay());
    return history_.runsUnderWay();
}

void Workspace::settle(const std::vector<Run>& runs) {
    settleAbandoned(runs, premises());
}

} // namespace batchdesk
