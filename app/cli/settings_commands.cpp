#include "app/cli/settings_commands.h"

#include "app/cli/json_lines.h"
#include "engine/system/secrets.h"

#include <iostream>

namespace batchdesk::cli {

ExitCode prune(Workspace& workspace, const Arguments& arguments) {
    const auto daysOf = [](std::optional<int64_t> count) {
        return count ? std::optional(std::chrono::days(*count)) : std::nullopt;
    };
    Retention retention{.logs = daysOf(arguments.logDays), .skippedText = daysOf(arguments.skippedTextDays)};
    retention = retention.keepsAll() ? Settings::load(workspace.folders().root).retention : retention;
    if (retention.keepsAll()) {
        throw UsageError(
            "Nothing was pruned, as the settings have no [retention]. Give --log-days, --skipped-text-days or both.");
    }
    const Pruned pruned =
        workspace.prune(retention, arguments.dryRun ? PruneMode::Count : PruneMode::Delete, StopFlag());
    arguments.json ? printJson({{"log_lines", qint64{pruned.logLines}},
                                {"skipped_lines", qint64{pruned.skippedLines}},
                                {"error_logs", qint64{pruned.errorLogs}},
                                {"dry_run", arguments.dryRun}})
                   : void(std::cout << concat(arguments.dryRun ? "Would prune " : "Pruned ", pruned.text(), ".\n"));
    return Success;
}

ExitCode testAlerts(Workspace& workspace, const Arguments& arguments) {
    const Settings settings = Settings::load(workspace.folders().root);
    std::map<std::string, Destination> destinations;
    const auto add = [&destinations](std::span<const Destination> more) {
        for (const Destination& destination : more) {
            destinations.emplace(destination.key(), destination);
        }
    };
    add(settings.destinations);
    if (!arguments.job.empty()) {
        const Job job = workspace.jobs().load(arguments.job);
        std::ranges::for_each(job.secrets, secrets::prepare);
        std::ranges::for_each(job.hooks, add, &Hook::destinations);
    }
    if (destinations.empty()) {
        throw UsageError(concat("There is nobody to send a test to. Give `email` or `webhook` under [alerts] in ",
                                Settings::fileName, ", or name a job that has them in an [[on]]."));
    }
    ExitCode result = Success;
    for (const auto& [key, destination] : destinations) {
        const std::string problem = settings.sendTest(destination);
        const std::string way = destination.name();
        arguments.json ? printJson({{"to", QString::fromStdString(way)},
                                    {"sent", problem.empty()},
                                    {"message", QString::fromStdString(problem)}})
                       : void(std::cout << concat(way, ": ", problem.empty() ? "sent" : problem, '\n'));
        result = problem.empty() ? result : Failed;
    }
    return result;
}

} // namespace batchdesk::cli
