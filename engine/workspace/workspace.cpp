#include "engine/workspace/workspace.h"

#include "engine/workspace/day_inspector.h"
#include "engine/workspace/day_lock.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace batchdesk {
namespace {

Day describeDay(Date date, const std::optional<Run>& lastRun, const DayFacts& facts) {
    Day day{.date = date, .state = stateOf(facts), .lastRun = lastRun};
    day.note = day.state == facts.lastState ? "" : decide(facts, false).message;
    const bool awaitsInput =
        day.state == DayState::Pending || day.state == DayState::Missing || day.state == DayState::NotExpected;
    day.isReadyToRun = awaitsInput && std::ranges::any_of(facts.inputs, &InputFact::namesTheDay) &&
                       std::ranges::count(facts.inputs, 0U, &InputFact::size) == 0;
    std::ranges::transform(facts.inputs, std::back_inserter(day.inputs), &InputFact::file);
    for (const OutputFact& output : facts.outputs) {
        if (output.present) {
            day.outputs.push_back(output.file);
        }
    }
    return day;
}

} // namespace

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
    StopRequestId seenStops = history_.lastStopRequest();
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
        // Short runs are over before they would notice. A request is judged once, against the date that was running.
        const StopRequestId earlierStops = std::exchange(seenStops, history_.lastStopRequest());
        if (history_.stopWasRequested(result.day, earlierStops)) {
            options.stop->raise();
        }
    }
}

std::vector<Run> Workspace::stop(const std::string& job, std::optional<Date> date) {
    std::vector<Run> runs = runsUnderWay();
    std::erase_if(runs,
                  [&](const Run& run) { return run.day.job != job || run.day.date != date.value_or(run.day.date); });
    history_.requestStop(job, date, environment_.clock());
    return runs;
}

std::vector<Day> Workspace::days(const Job& job, const std::set<Date>& dates, Seconds patience) {
    settle(history_.unsettledRuns());
    const Stopwatch watch;
    std::vector<Day> days(dates.size());
    std::ranges::transform(std::views::reverse(dates), days.rbegin(), [&](Date date) {
        const auto doubt = watch.elapsed() < patience ? DayInspector::Doubt::ReadIt : DayInspector::Doubt::TakeAsSame;
        const std::optional<Run> lastRun = history_.lastRun({.job = job.name, .date = date});
        return describeDay(date, lastRun, DayInspector(folders_.root, history_, job, date, doubt).facts(lastRun));
    });
    return days;
}

std::vector<Run> Workspace::runs(const RunFilter& filter) {
    settle(history_.runsUnderWay());
    return history_.runs(filter);
}

std::vector<Run> Workspace::runsUnderWay() {
    settle(history_.runsUnderWay());
    return history_.runsUnderWay();
}

void Workspace::settle(const std::vector<Run>& runs) {
    settleAbandoned(runs, folders_, history_, *environment_.disk);
}

} // namespace batchdesk
