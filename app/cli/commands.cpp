#include "app/cli/commands.h"

#include "app/cli/commentary.h"
#include "app/cli/json_lines.h"
#include "app/cli/report_command.h"
#include "app/cli/schedule_commands.h"
#include "app/cli/settings_commands.h"
#include "app/cli/skip_commands.h"
#include "app/cli/text_table.h"
#include "engine/data/printable.h"
#include "engine/data/qt_date.h"
#include "engine/demo/demo.h"
#include "engine/job/reference.h"
#include "engine/workspace/run_text.h"

#include <algorithm>
#include <iostream>
#include <thread>

namespace batchdesk::cli {
namespace {

using enum TextTable::Align;

ExitCode exitCodeOf(RunStatus status) {
    switch (status) {
    case RunStatus::Success: return Success;
    case RunStatus::CompletedWithErrors: return CompletedWithErrors;
    case RunStatus::NotRun: return NotRun;
    case RunStatus::Stopped: return Stopped;
    default: return Failed;
    }
}

std::vector<std::string> chosenJobs(const JobFolder& jobs, const Arguments& arguments) {
    if (!arguments.job.empty()) {
        jobs.requireKnown(arguments.job);
        return {arguments.job};
    }
    std::vector<std::string> names = jobs.names();
    if (names.empty()) {
        std::cerr << "This workspace has no jobs yet. Each job is a .toml file in its jobs folder.\n";
    }
    return names;
}

ExitCode run(Workspace& workspace, const Arguments& arguments) {
    const Job job = workspace.jobs().load(arguments.job).withParams(arguments.params);
    // Static, because a signal may still come while the program is ending.
    static const auto stop = std::make_shared<StopFlag>();
    os::raiseOnInterrupt(*stop);

    RunOptions options{.force = arguments.force, .dryRun = arguments.dryRun, .note = arguments.note, .stop = stop};
    options.unknownRequests = arguments.unknownRequests;
    options.tuning.chunk = arguments.chunk;
    options.tuning.threads = std::min(arguments.threads.value_or(SIZE_MAX), options.tuning.threads);
    Commentary commentary;
    options.listeners.push_back(&commentary);
    ExitCode worst = Success;
    workspace.run(job, arguments.datesOrYesterday(), options, [&](const Run& result) {
        report(result, arguments.json);
        worst = std::max(worst, exitCodeOf(result.status));
    });
    return worst;
}

ExitCode status(Workspace& workspace, const Arguments& arguments) {
    const std::set<Date> dates = arguments.datesOrYesterday().dates();
    TextTable table({{"JOB"}, {"DATE"}, {"STATE"}, {"READ", Right}, {"WRITTEN", Right}, {"SKIPPED", Right}});
    for (const std::string& name : chosenJobs(workspace.jobs(), arguments)) {
        std::vector<Day> days;
        try {
            days = workspace.days(workspace.jobs().load(name), dates);
        } catch (const UsageError& broken) {
            if (!arguments.job.empty()) {
                throw;
            }
            std::cerr << broken.what() << '\n';
            if (!arguments.json) {
                table.add({name, "", "(job file not valid)"});
            }
        }
        for (const Day& day : days) {
            const Counts counts = day.lastRun.value_or(Run{}).counts();
            const auto shown = [&day](int64_t count) { return day.lastRun ? grouped(count) : ""; };
            arguments.json
                ? printJson(toJson(name, day))
                : table.add({name, isoDate(day.date), concat(nameOf(day.state), day.isDayOff ? " (day off)" : ""),
                             shown(counts.read), shown(counts.written), shown(counts.skipped)});
        }
    }
    table.print();
    return Success;
}

int64_t limitOf(const Arguments& arguments) {
    constexpr int64_t usualLimit = 50;
    return arguments.limit.value_or(arguments.dates ? INT64_MAX : usualLimit);
}

std::string whoOf(const Signature& by) {
    if (by.channel == Channel::Scheduler) {
        return "(schedule)";
    }
    return by.user.empty() ? "-" : printable(by.user);
}

ExitCode audit(Workspace& workspace, const Arguments& arguments) {
    const std::vector<AuditEntry> entries =
        workspace.audit().entries(arguments.job, arguments.dates.value_or(allDates), limitOf(arguments));
    if (entries.empty()) {
        chosenJobs(workspace.jobs(), arguments);
        std::cerr << "There is nothing to show.\n";
    }
    TextTable table({{"WHEN"}, {"WHO"}, {"JOB"}, {"DATE"}, {"WHAT"}});
    for (const AuditEntry& entry : entries) {
        const Signature& by = entry.signature;
        arguments.json
            ? printJson(toJson(entry))
            : table.add({localTime(by.at), whoOf(by), entry.day.job, isoDate(entry.day.date),
                         concat(describe(entry), by.note.empty() ? "" : concat(" (", printable(by.note), ')'))});
    }
    table.print();
    return Success;
}

ExitCode history(Workspace& workspace, const Arguments& arguments) {
    const std::vector<Run> runs =
        workspace.runs({.job = arguments.job, .dates = arguments.dates, .limit = limitOf(arguments)});
    if (runs.empty()) {
        // A job whose file is gone still has its history, so the name is checked only now.
        chosenJobs(workspace.jobs(), arguments);
        std::cerr << "There are no runs to show.\n";
    }
    TextTable table({{"RUN", Right},
                     {"JOB"},
                     {"DATE"},
                     {"STATUS"},
                     {"READ", Right},
                     {"WRITTEN", Right},
                     {"SKIPPED", Right},
                     {"SECONDS", Right},
                     {"STARTED"}});
    for (const Run& past : runs) {
        const Counts counts = past.counts();
        arguments.json
            ? printJson(toJson(past))
            : table.add({concat(past.id.value_or(0)), past.day.job, isoDate(past.day.date),
                         concat(nameOf(past.status), past.dryRun ? " (dry run)" : "", past.forced ? " (forced)" : ""),
                         grouped(counts.read), grouped(counts.written), grouped(counts.skipped),
                         QString::number(past.duration.count(), 'f', 3).toStdString(), localTime(past.startedAt)});
    }
    table.print();
    return Success;
}

ExitCode stop(Workspace& workspace, const Arguments& arguments) {
    const std::vector<Run> asked = workspace.stop(
        arguments.job, arguments.dates ? std::optional(arguments.dates->first) : std::nullopt, arguments.note);
    if (asked.empty()) {
        workspace.jobs().requireKnown(arguments.job);
        std::cerr << concat(arguments.job, " is not running", arguments.dates ? " for that date" : "", ".\n");
    }
    const Stopwatch watch;
    for (const Run& target : asked) {
        const auto underWay = [&] { return std::ranges::count(workspace.runsUnderWay(), target.id, &Run::id) > 0; };
        while (underWay() && watch.elapsed() < std::chrono::seconds(30)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        Run ended = workspace.findRun(target.id.value_or(0)).value_or(target);
        ended.note(ended.status == RunStatus::Running ? "It has been asked to stop, but has not yet." : "");
        report(ended, arguments.json);
    }
    return Success;
}

ExitCode check(const Arguments& arguments) {
    const JobFolder jobs(absolutePath(toPath(arguments.workspace)));
    ExitCode result = Success;
    bool sendsMail = false;
    for (const std::string& name : chosenJobs(jobs, arguments)) {
        std::string problem;
        try {
            const Job job = jobs.load(name);
            for (const Hook& hook : job.hooks) {
                sendsMail |= std::ranges::any_of(hook.destinations, &Destination::isMail);
            }
        } catch (const UsageError& error) {
            problem = error.what();
            result = BadUsage;
            std::cerr << problem << '\n';
        }
        arguments.json ? printJson({{"job", QString::fromStdString(name)},
                                    {"valid", problem.empty()},
                                    {"message", QString::fromStdString(problem)}})
                       : void(std::cout << name << (problem.empty() ? ": ok\n" : ": not valid\n"));
    }
    if (!Settings::load(jobs.root()).mail && sendsMail) {
        throw UsageError(
            concat("A hook has `email`, but ", Settings::fileName, " has no [mail] server to send it through."));
    }
    return result;
}

ExitCode init(const Arguments& arguments) {
    const Path root = normalised(absolutePath(toPath(arguments.workspace)));
    if (arguments.demo) {
        createDemo(root, {.lastDay = yesterday()});
        std::cerr << concat("Made a demo workspace in ", toUtf8(root),
                            ". Yesterday's big file is waiting; in that folder, run:\n"
                            "    batchdesk-cli --job=",
                            demoJob, '\n');
    } else {
        Workspace::create(root);
        std::cerr << concat(toUtf8(root), " is a workspace. Put job files in jobs/ and the day's files in input/.\n");
    }
    if (arguments.json) {
        printJson({{"workspace", QString::fromStdString(toUtf8(root))}});
    }
    return Success;
}

} // namespace

ExitCode execute(const Arguments& arguments) {
    const auto inWorkspace = [&arguments](ExitCode (*command)(Workspace&, const Arguments&)) {
        Workspace workspace(toPath(arguments.workspace), builtInCatalog(), {.channel = Channel::CommandLine});
        return command(workspace, arguments);
    };
    switch (arguments.command) {
    case Command::Run: return inWorkspace(run);
    case Command::Status: return inWorkspace(status);
    case Command::Skipped: return inWorkspace(skipped);
    case Command::Fix: return inWorkspace(fix);
    case Command::Audit: return inWorkspace(audit);
    case Command::History: return inWorkspace(history);
    case Command::Report: return inWorkspace(writeReport);
    case Command::Stop: return inWorkspace(stop);
    case Command::Schedule: return inWorkspace(listSchedule);
    case Command::Serve: return serve(arguments);
    case Command::Pause:
    case Command::Resume: return inWorkspace(pauseOrResume);
    case Command::TestAlerts: return inWorkspace(testAlerts);
    case Command::Prune: return inWorkspace(prune);
    case Command::Check: return check(arguments);
    case Command::Reference: std::cout << jobReference(builtInCatalog()) << Settings::reference(); return Success;
    case Command::Init: return init(arguments);
    }
    return Failed;
}

} // namespace batchdesk::cli
