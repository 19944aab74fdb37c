#include "ui/run/run_facts.h"

#include "engine/reports/period.h"
#include "ui/parts/audit_view.h"
#include "ui/session/survey.h"

#include <algorithm>

namespace batchdesk::ui {
namespace {

std::vector<RunFile> filesOf(Workspace& workspace, const Day& day, const Run& run) {
    std::vector<RunFile> files;
    const auto add = [&](RunFile::Role role, const std::string& name, bool isNewer) {
        std::error_code absent;
        const uintmax_t size = std::filesystem::file_size(locateIfPossible(workspace.folders().root, name), absent);
        if (std::ranges::count(files, name, &RunFile::name) == 0 && !(absent && role == RunFile::Role::ErrorLog)) {
            files.push_back({.role = role,
                             .name = name,
                             .size = absent ? std::nullopt : std::optional<uint64_t>(size),
                             .isNewer = isNewer});
        }
    };
    for (const std::string& input : day.inputs) {
        add(RunFile::Role::Input, input, std::ranges::count(day.changedInputs, input) > 0);
    }
    std::set<RunId> makers = {run.id.value_or(0)};
    for (const StepRun& step : run.steps) {
        makers.insert(step.doneIn.value_or(0));
    }
    for (const RunId maker : makers) {
        for (const std::string& output : workspace.outputsOf(maker)) {
            add(RunFile::Role::Output, output, !makers.contains(workspace.lastPublisher(output)));
        }
    }
    if (!run.dryRun) {
        add(RunFile::Role::ErrorLog, Folders::errorLogName(run.day), false);
    }
    return files;
}

} // namespace

RunFacts readRunFacts(Workspace& workspace, const JobDate& day, std::optional<RunId> run, DateRange neighbours) {
    const DateRange dates{.first = day.date, .last = day.date};
    const Job job = workspace.jobs().load(day.job);
    RunFacts facts{.day = workspace.days(job, {day.date}, readingPatience).front()};
    facts.runs = workspace.runs({.job = day.job, .dates = dates});
    if (const auto shown = run ? std::ranges::find(facts.runs, run, &Run::id) : facts.runs.begin();
        shown != facts.runs.end()) {
        facts.run = *shown;
    }
    // Only of the last run is it likely that the job still has the steps that it had.
    if (facts.run && facts.run->id == facts.day.lastRun.value_or(Run{}).id && !isProcessed(facts.run->outcome())) {
        std::ranges::transform(job.steps, std::back_inserter(facts.plannedSteps), &Step::name);
    }
    facts.oddities = facts.run ? odditiesOf(*facts.run, workspace) : std::vector<Oddity>();
    facts.files = filesOf(workspace, facts.day, facts.run.value_or(Run{.day = day}));
    facts.audit = workspace.audit().entries(day.job, dates, AuditView::mostEntries);
    facts.neighbours = workspace.runs({.job = day.job, .dates = neighbours});
    std::erase_if(facts.neighbours, std::mem_fn(&Run::dryRun));
    return facts;
}

} // namespace batchdesk::ui
