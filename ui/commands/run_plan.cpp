#include "ui/commands/run_plan.h"

#include "engine/data/qt_date.h"

namespace batchdesk::ui {
namespace {

/// Whether a date that waits will have stopped waiting by its turn.
bool followsOn(const RunPlan& plan, const Day& day) {
    return (day.state == DayState::Waiting || day.state == DayState::Late) && !day.awaitedJobs.empty() &&
           std::ranges::all_of(day.awaitedJobs, [&](const std::string& needed) {
               const auto request = std::ranges::find(plan.requests, needed, &RunRequest::job);
               return request != plan.requests.end() && std::ranges::binary_search(request->dates, day.date);
           });
}

void add(RunPlan& plan, const Job& job, const Day& day) {
    if (plan.requests.empty() || plan.requests.back().job != job.name) {
        plan.requests.push_back({.job = job.name, .dates = {}, .needs = job.needs});
    }
    plan.requests.back().dates.push_back(day.date);
    ++plan.dates;
    constexpr size_t listed = 200;
    for (const std::string& output : day.outputs) {
        // An output with no date in its name comes up for every date.
        if (std::ranges::count(plan.firstOutputs, output) == 0 && ++plan.outputs <= int64_t{listed}) {
            plan.firstOutputs.push_back(output);
        }
    }
    for (const WrittenTable& table : day.tables) {
        if (std::ranges::count(plan.tables, table) == 0 && plan.tables.size() < listed) {
            plan.tables.push_back(table);
        }
    }
    plan.repeatsEffects |= day.hasOtherEffects && day.lastRun;
    plan.lapsing.insert(plan.lapsing.end(), day.lapsingFixes.begin(), day.lapsingFixes.end());
}

/// Adds the job after those of `wanted` that it needs. Jobs that need each other are refused when they are loaded.
void addInOrder(Workspace& workspace, const std::string& name, const std::vector<std::string>& wanted,
                std::vector<Job>& jobs) {
    if (std::ranges::count(wanted, name) > 0 && std::ranges::count(jobs, name, &Job::name) == 0) {
        Job job = workspace.jobs().load(name);
        for (const std::string& needed : job.needs) {
            addInOrder(workspace, needed, wanted, jobs);
        }
        jobs.push_back(std::move(job));
    }
}

} // namespace

RunPlans planRuns(Workspace& workspace, const std::vector<std::string>& jobs, DateRange dates, const StopFlag& stop) {
    RunPlans plans;
    const Date now = today();
    std::vector<Job> ordered;
    for (const std::string& name : jobs) {
        addInOrder(workspace, name, jobs, ordered);
    }
    for (const Job& job : ordered) {
        for (Date date = dates.first; date <= dates.last && !stop.raised(); ++date) {
            const Day day = workspace.days(job, {date}).front();
            for (const RunScope scope : {RunScope::NotDone, RunScope::AlsoFailed, RunScope::All}) {
                if (RunPlan& plan = plans.at(static_cast<size_t>(scope));
                    isInScope(day, scope, now) || followsOn(plan, day)) {
                    add(plan, job, day);
                }
            }
        }
    }
    return plans;
}

} // namespace batchdesk::ui
