#include "app/cli/skip_commands.h"

#include "app/cli/json_lines.h"
#include "app/cli/report_command.h"
#include "engine/data/printable.h"
#include "engine/reports/skip_export.h"
#include "engine/system/phrase.h"
#include "engine/workspace/run_text.h"

#include <algorithm>
#include <iostream>

namespace batchdesk::cli {
namespace {

/// The date's last real run, and before it any dry run that has come since.
std::vector<Run> latestRuns(Workspace& workspace, const Arguments& arguments) {
    std::vector<Run> runs = workspace.runs({.job = arguments.job, .dates = arguments.datesOrYesterday()});
    if (const auto real = std::ranges::find(runs, false, &Run::dryRun); real != runs.end()) {
        runs.erase(real + 1, runs.end());
    }
    return runs;
}

std::string hasNotRun(const Arguments& arguments) {
    return concat(arguments.job, " has not run for ", isoDate(arguments.datesOrYesterday().first), '.');
}

/// The date's last real run or, if it has had none, its last dry run.
std::optional<Run> runWithSkips(Workspace& workspace, const Arguments& arguments) {
    if (arguments.run) {
        std::optional<Run> found = workspace.findRun(*arguments.run);
        if (!found || found->day.job != arguments.job) {
            throw UsageError(concat("--run: the job ", arguments.job, " has no run ", *arguments.run,
                                    ". See `batchdesk-cli history`."));
        }
        return found;
    }
    const std::vector<Run> runs = latestRuns(workspace, arguments);
    return runs.empty() ? std::nullopt : std::optional(runs.back().dryRun ? runs.front() : runs.back());
}

/// By its name alone, or by its path before or after it was moved.
bool namesFile(Workspace& workspace, const JobDate& day, const std::string& given, const std::string& file) {
    const auto placeOf = [&](const std::string& any) { return normalised(toPath(workspace.placeOf(day, any))); };
    return normalised(toPath(given)) == toPath(file).filename() || placeOf(given) == placeOf(file);
}

/// The run to fix it in, and the skip.
std::pair<RunId, SkipId> lineToFix(Workspace& workspace, const Arguments& arguments) {
    const std::vector<Run> runs = latestRuns(workspace, arguments);
    if (runs.empty()) {
        throw UsageError(concat(hasNotRun(arguments), " Only a record that a run has skipped can be fixed."));
    }
    const int64_t number = arguments.line.value_or(0);
    for (const Run& run : runs) {
        std::vector<SkippedLine> lines = workspace.skipsOf(run.id.value_or(0)).onLine(number);
        std::erase_if(lines, [&](const SkippedLine& line) {
            return line.record.before + 1 != arguments.record.value_or(line.record.before + 1) ||
                   (!arguments.step.empty() && line.record.step != arguments.step) ||
                   (!arguments.file.empty() && !namesFile(workspace, run.day, arguments.file, line.record.file));
        });
        const auto isFirstOrItsTwin = [&lines](const SkippedLine& line) {
            return line.record.file == lines.front().record.file && line.record.before == lines.front().record.before &&
                   line.record.raw == lines.front().record.raw;
        };
        if (!lines.empty() && std::ranges::all_of(lines, isFirstOrItsTwin)) {
            return {run.id.value_or(0), lines.front().id};
        }
        if (!lines.empty()) {
            std::vector<std::string> places;
            places.reserve(lines.size());
            for (const SkippedLine& line : lines) {
                places.push_back(concat(line.record.step, " (", line.record.file,
                                        line.record.before > 0 ? concat(", record ", line.record.before + 1) : "",
                                        ')'));
            }
            throw UsageError(concat("Several skipped records start on line ", number, ": ",
                                    excerpt(joined(places), 300), ". Say which with --step, --file or --record."));
        }
    }
    throw UsageError(concat("The date's last run did not skip line ", number,
                            arguments.step.empty() && arguments.file.empty() ? "" : " there",
                            ". See `batchdesk-cli skipped`."));
}

} // namespace

ExitCode skipped(Workspace& workspace, const Arguments& arguments) {
    workspace.jobs().requireKnown(arguments.job);
    const std::optional<Run> found = runWithSkips(workspace, arguments);
    if (!found && !arguments.out.empty()) {
        throw UsageError(hasNotRun(arguments));
    }
    if (!found) {
        std::cerr << hasNotRun(arguments) << '\n';
        return Success;
    }
    SkipBrowser skips = workspace.skipsOf(found->id.value_or(0));
    if (!arguments.out.empty()) {
        exportSkips(skips, std::nullopt, exportOrderOf(workspace, arguments));
        return confirmExport(arguments);
    }
    const std::vector<SkipId> ids = skips.find({});
    for (const SkipId id : ids) {
        const SkippedLine line = skips.line(id);
        if (arguments.json) {
            printJson(toJson(line));
            continue;
        }
        std::cout << (found->steps.size() > 1 ? concat('[', line.record.step, "] ") : "") << describe(line.record);
        if (line.fix) {
            std::cout << "    " << nameOf(*line.fix)
                      << (line.fix->replacement ? concat(" with: ", printable(*line.fix->replacement)) : "") << '\n';
        }
    }
    std::cerr << concat(label(*found), " Run ", found->id.value_or(0), " skipped ", counted(ids.size(), "record"),
                        ".\n");
    return Success;
}

ExitCode fix(Workspace& workspace, const Arguments& arguments) {
    const Job job = workspace.jobs().load(arguments.job);
    const auto [run, id] = lineToFix(workspace, arguments);
    Fixer fixer = workspace.fixerOf(run, arguments.step.empty() ? Fixer::Reach::EveryStep : Fixer::Reach::OneStep);
    const std::array ids{id};
    const auto withoutText = arguments.dismiss ? &Fixer::dismiss : &Fixer::clear;
    const AuditEntry entry =
        arguments.text ? fixer.replace(id, *arguments.text, arguments.note) : (fixer.*withoutText)(ids, arguments.note);
    if (arguments.json) {
        printJson(toJson(entry));
    }
    const auto say = [&entry](const std::string& text) {
        std::cerr << concat(label({.day = entry.day}), ' ', text, '\n');
    };
    if (entry.lines == 0) {
        say(concat("Line ", arguments.line.value_or(0), " already stands so."));
        return Success;
    }
    say(describe(entry));
    const Day day = workspace.days(job, {entry.day.date}).front();
    if (!day.note.empty()) {
        say(day.note);
    } else if (day.hasNewFixes || (day.hasFixes && !isProcessed(day.state))) {
        say("The date's next run applies this, and needs no force.");
    }
    if (!day.repeatedTasks.empty()) {
        say(concat("That run does these steps again: ", joined(day.repeatedTasks), '.'));
    }
    for (const LapsedFixes& lapsing : day.lapsingFixes) {
        say(concat("With that run, the fixes of ", lapsing.file, " will lapse."));
    }
    return Success;
}

} // namespace batchdesk::cli
