#pragma once

#include "engine/data/date.h"
#include "engine/pipeline/request_ledger.h"
#include "engine/pipeline/run.h"

#include <optional>
#include <string>
#include <vector>

namespace batchdesk::cli {

enum class Command : uint8_t {
    Run,
    Status,
    Skipped,
    Fix,
    History,
    Audit,
    Report,
    Stop,
    Schedule,
    Serve,
    Pause,
    Resume,
    TestAlerts,
    Prune,
    Check,
    Reference,
    Init
};

enum ExitCode : uint8_t { Success = 0, CompletedWithErrors = 1, BadUsage = 2, NotRun = 3, Stopped = 4, Failed = 5 };

struct Arguments {
    Command command = Command::Run;
    std::string workspace = ".";
    bool json = false;
    /// Empty for every job, where the command allows that.
    std::string job;
    std::optional<DateRange> dates;
    bool force = false;
    bool dryRun = false;
    bool demo = false;
    std::optional<int64_t> chunk;
    std::optional<size_t> threads;
    std::optional<RunId> run;
    std::optional<int64_t> limit;
    std::optional<Instant> after;
    bool catchesUp = false;
    std::optional<int64_t> logDays;
    std::optional<int64_t> skippedTextDays;
    std::string note;
    /// The file to export to.
    std::string out;
    Params params;
    std::optional<RequestLedger::Standing> unknownRequests;

    // For `fix`. Exactly one of the last three is given.
    std::optional<int64_t> line;
    std::optional<int64_t> record;
    std::string step;
    std::string file;
    std::optional<std::string> text;
    bool dismiss = false;
    bool undo = false;

    /// Yesterday, unless dates were given.
    [[nodiscard]] DateRange datesOrYesterday() const;
};

/// `words` leaves out the program's name. Nothing if help or the version was asked for and has been printed.
/// Throws UsageError.
std::optional<Arguments> parseArguments(std::vector<std::string> words);

} // namespace batchdesk::cli
