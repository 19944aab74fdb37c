#include "app/cli/schedule_commands.h"

#include "app/cli/commentary.h"
#include "app/cli/json_lines.h"
#include "app/cli/text_table.h"
#include "engine/data/printable.h"
#include "engine/data/qt_date.h"
#include "engine/scheduler/service.h"
#include "engine/workspace/run_text.h"

#include <QCoreApplication>
#include <QTimer>

#include <iostream>

namespace batchdesk::cli {
namespace {

struct ComingRun {
    std::string job;
    Slot slot;
    std::string at;
    bool isPaused = false;
};

std::string describe(const SchedulerHost& host) {
    return printable(
        concat(host.isWindow ? "the window" : "`batchdesk-cli serve`", " of ", host.user, " on ", host.machine));
}

/// What the list of its runs does not show; often empty.
std::string remarkOn(const Job& job, bool isPaused, bool hasRuns) {
    const std::optional<Schedule>& schedule = job.timetable.schedule;
    if (!schedule || !schedule->startsRuns()) {
        return "has no `cron` and no `on_arrival`, so it runs only when it is asked to.";
    }
    if (isPaused) {
        return "is paused.";
    }
    if (schedule->cron && !hasRuns) {
        return "has a `cron` whose dates are all days off.";
    }
    return schedule->onArrival ? concat(schedule->cron ? "also " : "", "runs when its file arrives.") : "";
}

void log(const std::string& line) {
    std::cerr << concat(localTime(systemTime()), ' ', line, '\n');
}

void logStatus(const SchedulerStatus& status, const Path& root) {
    using enum SchedulerStatus::State;
    switch (status.state) {
    case Active: log(concat("The scheduler is running in ", toUtf8(root), '.')); break;
    case StandingBy:
        log(concat("A scheduler is already running in ", describe(status.other),
                   ". This one takes over when that ends."));
        break;
    case Failing: log(concat("The scheduler cannot work, and keeps trying. ", status.problem)); break;
    case Starting:
    case Absent: break;
    }
}

} // namespace

ExitCode listSchedule(Workspace& workspace, const Arguments& arguments) {
    constexpr int64_t usualCount = 5;
    const auto count = static_cast<size_t>(arguments.limit.value_or(usualCount));
    std::vector<ComingRun> runs;
    bool hasSchedule = false;
    bool hasBrokenJob = false;
    for (const std::string& name : arguments.job.empty() ? workspace.jobs().names() : std::vector{arguments.job}) {
        Job job;
        try {
            job = workspace.jobs().load(name);
        } catch (const UsageError& broken) {
            if (!arguments.job.empty()) {
                throw;
            }
            std::cerr << broken.what() << '\n';
            hasBrokenJob = true;
        }
        const bool isPaused = workspace.isPaused(name);
        const std::vector<Slot> own = job.timetable.comingRuns(arguments.after.value_or(systemTime()), count);
        for (const Slot& slot : own) {
            runs.push_back({.job = name, .slot = slot, .at = job.timetable.zone().iso(slot.at), .isPaused = isPaused});
        }
        hasSchedule |= job.timetable.schedule.has_value();
        if (const std::string remark = remarkOn(job, isPaused, !own.empty());
            !remark.empty() && (job.timetable.schedule || !arguments.job.empty())) {
            std::cerr << concat(name, ' ', remark, '\n');
        }
    }
    std::ranges::stable_sort(runs, {}, [](const ComingRun& run) { return run.slot.at; });
    runs.resize(std::min(runs.size(), count));
    TextTable table({{"AT"}, {"JOB"}, {"DATE"}});
    for (const ComingRun& run : runs) {
        const std::string date = isoDate(run.slot.date);
        arguments.json ? printJson({{"job", QString::fromStdString(run.job)},
                                    {"at", QString::fromStdString(run.at)},
                                    {"date", QString::fromStdString(date)},
                                    {"paused", run.isPaused}})
                       : table.add({run.at, run.job + (run.isPaused ? " (paused)" : ""), date});
    }
    table.print();
    if (hasSchedule) {
        const std::optional<SchedulerHost> host = SchedulerHost::activeIn(workspace.folders());
        std::cerr << (host ? concat("The scheduler is running in ", describe(*host), ".\n")
                           : "No scheduler is running, so nothing starts by itself. Open the window, or run "
                             "`batchdesk-cli serve`.\n");
    } else if (arguments.job.empty() && !hasBrokenJob) {
        std::cerr << "No job has a [schedule].\n";
    }
    return Success;
}

ExitCode pauseOrResume(Workspace& workspace, const Arguments& arguments) {
    const std::string& job = arguments.job;
    const bool pauses = arguments.command == Command::Pause;
    const bool hasChanged =
        pauses ? workspace.pause(job, arguments.note)
               : workspace.resume(job, arguments.catchesUp ? MissedRuns::CatchUp : MissedRuns::Leave, arguments.note);
    if (!hasChanged) {
        std::cerr << concat(job, pauses ? " is already paused.\n" : " is not paused.\n");
    } else if (pauses) {
        std::cerr << concat(job, " is paused. Its schedule starts nothing, and nothing is sent if it is late.\n");
    } else {
        std::cerr << concat(job, " follows its schedule again, ",
                            arguments.catchesUp ? "and catches up on what it missed.\n" : "from now on.\n");
    }
    if (arguments.json) {
        printJson({{"job", QString::fromStdString(job)}, {"paused", pauses}});
    }
    return Success;
}

ExitCode serve(const Arguments& arguments) {
    // What is no workspace is refused now, and not tried again for ever.
    const Path root = resolved(Workspace(toPath(arguments.workspace)).folders().root);
    os::keepMemoryReturnable();
    static StopFlag stop;
    os::raiseOnInterrupt(stop);
    const SchedulerObserver observer{.ended = [&arguments](const Run& run) { report(run, arguments.json); },
                                     .said = log,
                                     .makeListener = [] { return std::make_unique<Commentary>(); }};
    {
        const SchedulerService service(root, builtInCatalog(), {.channel = Channel::CommandLine}, observer,
                                       [&root](const SchedulerStatus& status) { logStatus(status, root); });
        // The keychain answers only while this thread's events are being served.
        QTimer watch;
        watch.callOnTimeout([] { stop.raised() ? QCoreApplication::exit() : void(); });
        watch.start(std::chrono::milliseconds(500));
        QCoreApplication::exec();
    }
    log("The scheduler has ended.");
    return Success;
}

} // namespace batchdesk::cli
