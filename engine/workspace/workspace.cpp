#include "engine/workspace/workspace.h"

#include "engine/workspace/day_inspector.h"
#include "engine/workspace/day_lock.h"

namespace batchdesk {

Workspace::Workspace(const Path& root, Catalog catalog, Environment environment)
    : folders_{.root = std::filesystem::absolute(root)},
      jobs_(folders_.root, std::move(catalog)),
      environment_(std::move(environment)),
      history_(folders_.state()) {}

void Workspace::create(const Path& root) {
    createFolders(JobFolder::locatedIn(root));
    createFolders(root / "input");
}

Run Workspace::run(const Job& job, Date date, const RunOptions& options) {
    return runDay(job, date, options, folders_, history_, environment_);
}

void Workspace::run(const Job& job, DateRange dates, const RunOptions& options,
                    const std::function<void(const Run&)>& report) {
    for (Date date = dates.first; date <= dates.last; ++date) {
        if (options.stop->raised() && date != dates.first) {
            // The date is left exactly as it was, so this is reported but not recorded.
            report({.day = {.job = job.name, .date = date},
                    .dryRun = options.dryRun,
                    .forced = options.force,
                    .status = RunStatus::Stopped,
                    .state = days(job, {date}).front().state,
                    .startedAt = environment_.clock(),
                    .message = "Stopped before this date began."});
            return;
        }
        const Run result = run(job, date, options);
        report(result);
        if (result.status == RunStatus::Stopped) {
            return;
        }
    }
}

std::vector<Run> Workspace::stop(const std::string& job, std::optional<Date> date) {
    std::vector<Run> runs = runsUnderWay();
    std::erase_if(runs,
                  [&](const Run& run) { return run.day.job != job || run.day.date != date.value_or(run.day.date); });
    for (const Run& run : runs) {
        history_.requestStop(run.id.value_or(0));
    }
    return runs;
}

std::vector<Day> Workspace::days(const Job& job, const std::set<Date>& dates) {
    closeInterruptedRuns();
    std::vector<Day> days;
    for (const Date date : dates) {
        DayInspector inspector(folders_.root, history_, job, date);
        Day& day = days.emplace_back(Day{.date = date, .lastRun = history_.lastRun({.job = job.name, .date = date})});
        const DayFacts facts = inspector.facts(day.lastRun);
        day.state = stateOf(facts);
        day.note = day.state == facts.lastState ? "" : decide(facts, false).message;
        const bool awaitsInput =
            day.state == DayState::Pending || day.state == DayState::Missing || day.state == DayState::NotExpected;
        day.isReadyToRun = awaitsInput && inspector.inputsHaveArrived();
        day.outputs = facts.presentOutputs;
    }
    return days;
}

std::vector<Run> Workspace::runs(const RunFilter& filter) {
    closeInterruptedRuns();
    return history_.runs(filter);
}

std::vector<Run> Workspace::runsUnderWay() {
    closeInterruptedRuns();
    return history_.runsUnderWay();
}

void Workspace::closeInterruptedRuns() {
    for (const Run& run : history_.runsUnderWay()) {
        lockDay(folders_, run.day, run.dryRun, Seconds(0), history_, *environment_.disk);
    }
}

} // namespace batchdesk
