#include "app/cli/arguments.h"

#include "app/date_argument.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"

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

Exit codes:
  0  done, or nothing to do           3  not run: changed input, or running elsewhere
  1  skipped records, or no input     4  stopped
  2  bad arguments or job file        5  failed)";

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

        CLI::App& status = add(Command::Status, "status", "Show the state of each day");
        addJob(status, "Only this job");
        addDates(status, "The business date (default: yesterday)");

        CLI::App& skipped = add(Command::Skipped, "skipped", "List the records that a date's last run skipped");
        addJob(skipped, "The job")->required();
        CLI::Option* date = addDate(skipped, "--date", date_, "The business date (default: yesterday)");
        addCount(skipped, "--run", INT64_MAX, "That run's instead, by its number in `history`", arguments_.run)
            ->excludes(date);

        CLI::App& history = add(Command::History, "history", "List past runs, newest first");
        addJob(history, "Only this job");
        addDates(history, "Only this business date");
        addCount(history, "--limit", INT64_MAX, "At most this many runs (default: 50, or all of the given dates)",
                 arguments_.limit);

        CLI::App& stop = add(Command::Stop, "stop", "Stop a running job, wherever it was started");
        addJob(stop, "The job to stop")->required();
        addDate(stop, "--date", date_, "Only this business date");

        addJob(add(Command::Check, "check", "Check job files without running them"), "Only this job");

        CLI::App& init = add(Command::Init, "init", "Make a workspace");
        init.add_option("folder", arguments_.workspace, "The same as --workspace")->type_name("DIR");
        init.add_flag("--demo", arguments_.demo, "Fill it with two jobs and three weeks of sample files (400 MB)");
    }

    std::optional<Arguments> parse(std::vector<std::string> words) {
        insertDefaultCommand(words);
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
        // A slip in the year would otherwise record centuries of missing days.
        if (constexpr std::chrono::days longest{3660};
            *to_ - *from_ >= longest && arguments_.command != Command::History) {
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
