#include "ui/commands/run_plan.h"

#include "engine/data/qt_date.h"

namespace batchdesk::ui {
namespace {

void add(RunPlan& plan, const std::string& job, const Day& day) {
    if (plan.requests.empty() || plan.requests.back().job != job) {
        plan.requests.push_back({.job = job, .dates = {}});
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
    plan.lapsing.insert(plan.lapsing.end(), day.lapsingFixes.begin(), day.lapsingFixes.end());
}

} // namespace

RunPlans planRuns(Workspace& workspace, const std::vector<std::string>& jobs, DateRange dates, const StopFlag& stop) {
    RunPlans plans;
    const Date now = today();
    for (const std::string& name : jobs) {
        const Job job = workspace.jobs().load(name);
        for (Date date = dates.first; date <= dates.last && !stop.raised(); ++date) {
            const Day day = workspace.days(job, {date}).front();
            for (const RunScope scope : {RunScope::NotDone, RunScope::AlsoFailed, RunScope::All}) {
                if (isInScope(day, scope, now)) {
                    add(plans.at(static_cast<size_t>(scope)), name, day);
                }
            }
        }
    }
    return plans;
}

} // namespace batchdesk::ui
