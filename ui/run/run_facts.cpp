#include "ui/run/run_facts.h"

#include "ui/parts/audit_view.h"
#include "ui/session/survey.h"

#include <algorithm>

namespace batchdesk::ui {
namespace {

std::vector<RunFile> filesOf(Workspace& workspace, const Day& day, const Run& run) {
    std::vector<RunFile> files;
    const auto add = [&](RunFile::Role role, const std::string& name, bool isNewer) {
        std::error_code absent;
        const uintmax_t size = std::filesystem::file_size(workspace.folders().root / toPath(name), absent);
        if (std::ranges::count(files, name, &RunFile::name) == 0 && !(absent && role == RunFile::Role::ErrorLog)) {
            files.push_back({.role = role,
                             .name = name,
                             .size = absent ? std::nullopt : std::optional<uint64_t>(size),
                             .isNewer = isNewer});
        }
    };
    const RunId id = run.id.value_or(0);
    for (const std::string& input : day.inputs) {
        add(RunFile::Role::Input, input, day.state == DayState::Changed);
    }
    for (const std::string& output : workspace.outputsOf(id)) {
        add(RunFile::Role::Output, output, workspace.lastPublisher(output) != id);
    }
    if (!run.dryRun) {
        add(RunFile::Role::ErrorLog, Folders::errorLogName(run.day), false);
    }
    return files;
}

} // namespace

RunFacts readRunFacts(Workspace& workspace, const JobDate& day, std::optional<RunId> run, DateRange neighbours) {
    const DateRange dates{.first = day.date, .last = day.date};
    RunFacts facts{.day = workspace.days(workspace.jobs().load(day.job), {day.date}, readingPatience).front()};
    facts.runs = workspace.runs({.job = day.job, .dates = dates});
    if (const auto shown = run ? std::ranges::find(facts.runs, run, &Run::id) : facts.runs.begin();
        shown != facts.runs.end()) {
        facts.run = *shown;
    }
    facts.files = filesOf(workspace, facts.day, facts.run.value_or(Run{.day = day}));
    facts.audit = workspace.audit().entries(day.job, dates, AuditView::mostEntries);
    facts.neighbours = workspace.runs({.job = day.job, .dates = neighbours});
    std::erase_if(facts.neighbours, std::mem_fn(&Run::dryRun));
    return facts;
}

} // namespace batchdesk::ui
