#include "app/cli/arguments.h"

#include "app/date_argument.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"
#include "engine/workspace/settings.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>

namespace batchdesk::cli {
namespace {

constexpr const char* footer = R"(
`run` is the default command. A date is 20240315, 2024-03-15, today or yesterday.

Examples:
  batchdesk-cli init --demo
  batchdesk-cli --job=orders --date=yesterday
  batchdesk-cli --job=orders --from=20240301 --to=20240315
  batchdesk-cli skipped --job=orders --date=20240315
  batchdesk-cli fix --job=orders --date=20240315 --line=4 --dismiss --note="a test order"
  batchdesk-cli report --from=20240301 --to=20240331 --out=march.pdf

Exit codes:
  0  done, or nothing to do           3  not run: changed, waiting, or running elsewhere
  1  skipped records, or no input     4  stopped
  2  bad arguments, fix or job file   5  failed)";

/// Without an offset, it is the machine's time.
Instant instantArgument(std::string_view name, const std::string& text) {
    const QDateTime time = QDateTime::fromString(QString::fromStdString(text), Qt::ISODateWithMs);
    if (!time.isValid()) {
        throw UsageError(concat(name, " must be a time such as 2024-03-15T18:00:00+09:00, not \"", text, "\"."));
    }
    return toInstant(time);
}

class Parser {
public:
    Parser() {
        app_.footer(footer);
        app_.set_version_flag("--version", "batchdesk-cli " BATCHDESK_VERSION);
        app_.require_subcommand(1);
        app_.allow_extras(); // They are refused below, in the order typed.
        addCommonOptions(app_);

        CLI::App& run = add(Command::Run, "run", "Run a job for a date, or for each date of a range");
        addJob(run, "The job to run")->required();
        addDates(run, "The business date (default: yesterday)");
        run.add_flag("--force", arguments_.force, "Run a date that is already processed, and replace its outputs");
        run.add_flag("--dry-run,--dryRun", arguments_.dryRun, "Read and check everything, but change nothing");
        addCount(run, "--chunk", INT64_MAX, "Records in a chunk; never changes a result", arguments_.chunk);
        addCount(run, "--threads", 1024, "Use at most this many threads (default: one for each core)",
                 arguments_.threads);
        addParams(run);
        run.add_option_function<std::string>(
               "--unknown",
               [this](const std::string& word) {
                   arguments_.unknownRequests =
                       word == "sent" ? RequestLedger::Standing::Succeeded : RequestLedger::Standing::MayBeSent;
               },
               "What to make of requests whose outcome is unknown: count them as sent, or resend them")
            ->check(CLI::IsMember({"sent", "resend"}));
        addNote(run);

        CLI::App& status = add(Command::Status, "status", "Show the state of each day");
        addJob(status, "Only this job");
        addDates(status, "The business date (default: yesterday)");

        CLI::App& skipped = add(Command::Skipped, "skipped", "List the records that a date's last run skipped");
        addJob(skipped, "The job")->required();
        CLI::Option* date = addDate(skipped, "--date", date_, "The business date (default: yesterday)");
        addCount(skipped, "--run", INT64_MAX, "That run's instead, by its number in `history`", arguments_.run)
            ->excludes(date);

        skipped.add_option("--out", arguments_.out, "Write them to this .csv or .xlsx file")->type_name("FILE");

        addFix();
        addReport();

        CLI::App& history = add(Command::History, "history", "List past runs, newest first");
        addJob(history, "Only this job");
        addDates(history, "Only this business date");
        addCount(history, "--limit", INT64_MAX, "At most this many runs (default: 50, or all of the given dates)",
                 arguments_.limit);

        CLI::App& audit = add(Command::Audit, "audit", "List who ran, forced, stopped and fixed what, newest first");
        addJob(audit, "Only this job");
        addDates(audit, "Only this business date");
        addCount(audit, "--limit", INT64_MAX, "At most this many entries (default: 50, or all of the given dates)",
                 arguments_.limit);

        CLI::App& stop = add(Command::Stop, "stop", "Stop a running job, wherever it was started");
        addJob(stop, "The job to stop")->required();
        addDate(stop, "--date", date_, "Only this business date");
        addNote(stop);

        addUnattended();

        addJob(add(Command::Check, "check", "Check job files and the settings without running anything"),
               "Only this job");

        add(Command::Reference, "reference", "Print every key that a job file can have");

        CLI::App& init = add(Command::Init, "init", "Make a workspace");
        init.add_option("folder", arguments_.workspace, "The same as --workspace")->type_name("DIR");
        init.add_flag("--demo", arguments_.demo, "Fill it with five jobs and three weeks of sample files (400 MB)");
    }

    std::optional<Arguments> parse(std::vector<std::string> words) {
        insertDefaultCommand(words);
        spellOutEmptyValues(words);
        std::ranges::reverse(words); // As CLI11 wants them.
        try {
            app_.parse(words);
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return std::nullopt;
        } catch (const CLI::ArgumentMismatch& error) {
            const std::string text = error.what();
            refuse(concat(text.substr(0, text.find(':')), " must be given once, with one value"));
        } catch (const CLI::ParseError& error) {
            refuse(error.what());
        }
        if (const std::vector<std::string> extras = app_.remaining(true); !extras.empty()) {
            refuse(concat("Not understood: ", joined(extras, " ")));
        }
        if (arguments_.command == Command::Fix && !arguments_.text && !arguments_.dismiss && !arguments_.undo) {
            refuse("Give --text, --dismiss or --undo");
        }
        arguments_.dates = dates();
        return arguments_;
    }

private:
    [[noreturn]] void refuse(std::string_view problem) const {
        const auto chosen = app_.get_subcommands();
        throw UsageError(concat(problem, ". See `batchdesk-cli ",
                                chosen.empty() ? "" : chosen.front()->get_name() + ' ', "--help`."));
    }

    CLI::App& add(Command command, const std::string& name, const std::string& description) {
        names_.push_back(name);
        CLI::App& app = *app_.add_subcommand(name, description)->group("Commands");
        app.footer(command == Command::Run ? footer : "");
        app.callback([this, command] { arguments_.command = command; });
        addCommonOptions(app);
        return app;
    }

    void addFix() {
        CLI::App& fix = add(Command::Fix, "fix", "Replace or dismiss a skipped record, for the date's next run");
        addJob(fix, "The job")->required();
        addDate(fix, "--date", date_, "The business date (default: yesterday)");
        addCount(fix, "--line", INT64_MAX, "The line, as `skipped` gives it", arguments_.line)->required();
        addCount(fix, "--record", UINT32_MAX, "Which record of the line, if several start on it", arguments_.record);
        fix.add_option("--step", arguments_.step, "Only for this step, if several skipped that line")
            ->type_name("NAME");
        fix.add_option("--file", arguments_.file, "The file, if several have that line skipped")->type_name("PATH");
        CLI::Option* text = fix.add_option_function<std::string>(
                                   "--text", [this](const std::string& value) { arguments_.text = value; },
                                   "The whole record as it should be, written as in the file")
                                ->type_name("TEXT");
        CLI::Option* dismiss = fix.add_flag("--dismiss", arguments_.dismiss, "Leave it out; it counts as filtered");
        dismiss->excludes(text);
        fix.add_flag("--undo", arguments_.undo, "Take the line's fix away")->excludes(text, dismiss);
        addNote(fix);
    }

    void addReport() {
        CLI::App& report = add(Command::Report, "report", "Write a report on some dates, or on one run");
        addJob(report, "Only this job");
        addDates(report, "Only this business date (default: yesterday)");
        addCount(report, "--run", INT64_MAX, "That run instead, by its number in `history`", arguments_.run)
            ->excludes("--date", "--from", "--to");
        report.add_option("--out", arguments_.out, "The file, whose name ends in .pdf, .xlsx, .html, .csv or .json")
            ->type_name("FILE")
            ->required();
    }

    void addUnattended() {
        CLI::App& schedule = add(Command::Schedule, "schedule", "List the next scheduled runs");
        addJob(schedule, "Only this job");
        schedule
            .add_option_function<std::string>(
                "--after", [this](const std::string& text) { arguments_.after = instantArgument("--after", text); },
                "Such as 2024-03-15T18:00:00+09:00 (default: now)")
            ->type_name("INSTANT");
        addCount(schedule, "--count", 100'000, "This many (default: 5)", arguments_.limit);

        add(Command::Serve, "serve", "Run the schedules, without a window, until a signal ends it");

        CLI::App& pause = add(Command::Pause, "pause", "Keep a job's schedule from starting runs");
        addJob(pause, "The job")->required();
        addNote(pause);

        CLI::App& resume = add(Command::Resume, "resume", "Let a paused job follow its schedule again");
        addJob(resume, "The job")->required();
        resume.add_flag("--catch-up", arguments_.catchesUp,
                        "Also run what it missed, as far back as its catch_up goes");
        addNote(resume);

        addJob(add(Command::TestAlerts, "test-alerts", "Send a test to the addresses and the webhook in the settings"),
               "To those of this job's hooks too");

        CLI::App& prune = add(Command::Prune, "prune",
                              "Delete old logs and skipped lines' text, as the settings or these options say");
        addCount(prune, "--log-days", Retention::mostDays, "Logs that are older than this", arguments_.logDays);
        addCount(prune, "--skipped-text-days", Retention::mostDays,
                 "The text of skipped lines that is older than this, and the error logs that repeat it",
                 arguments_.skippedTextDays);
        prune.add_flag("--dry-run", arguments_.dryRun, "Only count what would go");
    }

    void addParams(CLI::App& app) {
        const auto set = [this](const std::string& text) {
            const size_t sign = text.find('=');
            if (sign == std::string::npos ||
                !arguments_.params.emplace(text.substr(0, sign), text.substr(sign + 1)).second) {
                throw UsageError(concat("--param must be NAME=VALUE, once for each name, not \"", text, "\"."));
            }
        };
        app.add_option_function<std::string>("--param", set,
                                             "Another value for one of the job's params; may be repeated")
            ->trigger_on_parse()
            ->type_name("NAME=VALUE");
    }

    void addNote(CLI::App& app) {
        app.add_option("--note", arguments_.note, "Why, for the audit trail")->type_name("TEXT");
    }

    void addCommonOptions(CLI::App& app) {
        app.add_option("--workspace", arguments_.workspace, "The workspace (default: the current folder)")
            ->type_name("DIR");
        app.add_flag("--json", arguments_.json, "Print one JSON object a line, and nothing else, on standard output");
    }

    CLI::Option* addJob(CLI::App& app, const std::string& help) {
        return app.add_option("--job", arguments_.job, help)->type_name("NAME");
    }

    static CLI::Option* addDate(CLI::App& app, const std::string& name, std::optional<Date>& target,
                                const std::string& help) {
        const auto set = [name, &target](const std::string& text) { target = dateArgument(name, text); };
        return app.add_option_function<std::string>(name, set, help)->type_name("DATE");
    }

    void addDates(CLI::App& app, const std::string& help) {
        CLI::Option* date = addDate(app, "--date", date_, help);
        CLI::Option* from = addDate(app, "--from", from_, "The first date of a range")->excludes(date);
        from->needs(addDate(app, "--to", to_, "The last date of a range")->excludes(date)->needs(from));
    }

    template <class Number>
    static CLI::Option* addCount(CLI::App& app, const std::string& name, int64_t most, const std::string& help,
                                 std::optional<Number>& target) {
        const auto set = [name, most, &target](const std::string& text) {
            int64_t number = 0;
            const char* const end = text.data() + text.size();
            if (std::from_chars(text.data(), end, number).ptr != end || number < 1 || number > most) {
                throw UsageError(concat(name, " must be a whole number from 1",
                                        most == INT64_MAX ? " up" : concat(" to ", most), ", not \"", text, "\"."));
            }
            target = static_cast<Number>(number);
        };
        return app.add_option_function<std::string>(name, set, help)->type_name("N");
    }

    /// After `--note=`, as an unset shell variable leaves it, CLI11 would take the next option for the value.
    static void spellOutEmptyValues(std::vector<std::string>& words) {
        for (size_t i = 0; i < words.size(); ++i) {
            if (words[i].starts_with("--") && words[i].find('=') + 1 == words[i].size()) {
                words[i].pop_back();
                words.emplace(words.begin() + static_cast<ptrdiff_t>(++i));
            }
        }
    }

    void insertDefaultCommand(std::vector<std::string>& words) const {
        size_t first = 0;
        while (first < words.size() && (words[first] == "--json" || words[first].starts_with("--workspace"))) {
            first += words[first] == "--workspace" ? 2 : 1;
        }
        const std::string word = first < words.size() ? words[first] : "--job";
        if (word == "-h" || word == "--help" || word == "--version" ||
            std::ranges::find(names_, word) != names_.end()) {
            return;
        }
        if (!word.starts_with('-')) {
            throw UsageError(concat("There is no command \"", word, "\". ", suggestion(word, names_)));
        }
        words.insert(words.begin(), "run");
    }

    [[nodiscard]] std::optional<DateRange> dates() const {
        if (!from_ || !to_) {
            return date_ ? std::optional(DateRange{.first = *date_, .last = *date_}) : std::nullopt;
        }
        if (*from_ > *to_) {
            throw UsageError("--from is after --to.");
        }
        if (*to_ - *from_ >= longestRange && arguments_.command != Command::History &&
            arguments_.command != Command::Audit) {
            throw UsageError("--from and --to span more than the limit of 3,660 days. Check the years.");
        }
        return DateRange{.first = *from_, .last = *to_};
    }

    CLI::App app_{"Runs daily file jobs, once for each business date.", "batchdesk-cli"};
    std::vector<std::string> names_;
    Arguments arguments_;
    std::optional<Date> date_;
    std::optional<Date> from_;
    std::optional<Date> to_;
};

} // namespace

DateRange Arguments::datesOrYesterday() const {
    const Date date = yesterday();
    return dates.value_or(DateRange{.first = date, .last = date});
}

std::optional<Arguments> parseArguments(std::vector<std::string> words) {
    return Parser().parse(std::move(words));
}

} // namespace batchdesk::cli
