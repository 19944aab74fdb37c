#include "engine/job/job_file.h"

#include "engine/job/step_table.h"
#include "engine/system/phrase.h"
#include "engine/toml/document.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <absl/strings/ascii.h>

#include <map>

namespace batchdesk {
namespace {

struct Source {
    std::string name;
    std::string toml;
    std::string file;
    Catalog catalog;
};

Params paramsOf(const Options& job) {
    static const QRegularExpression plainName(R"(\A(?!\d)\w+\z)", QRegularExpression::UseUnicodePropertiesOption);
    Params params;
    for (const auto& [name, value] : job.namedValues("params")) {
        if (name == "date" || name == "job" || name == "run_id" ||
            !plainName.match(QString::fromStdString(name)).hasMatch()) {
            throw OptionError(
                value.place,
                phrase("A param cannot be named \"%1\". Use letters, digits and _, and not date, job or run_id.",
                       name));
        }
        if (value.text.find("{secret:") != std::string::npos || value.text.find("{env:") != std::string::npos) {
            throw OptionError(value.place, phrase("A param's value is plain data and is kept in history. Put the "
                                                  "placeholder where the value is used."));
        }
        params.emplace(name, value.text);
    }
    return params;
}

void collectSecrets(const OptionValue& value, std::vector<std::string>& names) {
    static const QRegularExpression secret(R"(\{secret:([^{}]+)\})");
    if (const auto* text = std::get_if<std::string>(&value.content);
        text != nullptr && text->find("{secret:") != std::string::npos) {
        for (const QRegularExpressionMatch& match : secret.globalMatch(QString::fromStdString(*text))) {
            names.push_back(match.captured(1).toStdString());
        }
    }
    for (const OptionValue& inner : innerValues(value)) {
        collectSecrets(inner, names);
    }
}

void refuseOverwrites(const Job& job) {
    std::map<Path, std::string> uses;
    for (const Step& step : job.steps) {
        if (const InputFileSpec* input = step.input()) {
            uses.emplace(normalPath(input->path, job.anyDay()), phrase("the input of step \"%1\"", step.name));
        }
        for (const PathTemplate& output : step.outputs()) {
            const auto [use, isNew] =
                uses.emplace(normalPath(output, job.anyDay()), phrase("an output of step \"%1\"", step.name));
            if (!isNew) {
                throw OptionError(output.place(), phrase("`path` is already %1. Choose another file.", use->second));
            }
        }
    }
}

void refuseLostOrDoubledRows(const Job& job) {
    using Replaces = TargetPlan::Replaces;
    std::map<std::string, std::string> writers;
    for (const Step& step : job.steps) {
        const TargetPlan* target = step.target();
        if (target == nullptr) {
            continue;
        }
        if (target->replaces == Replaces::Nothing && !job.repeatable) {
            throw OptionError(target->place, phrase("`mode = \"append\"` would double a date's rows when it is rerun, "
                                                    "so it is only for a job with `repeatable = true`."));
        }
        const std::string table = target->name({.day = job.anyDay()});
        const auto [earlier, isNew] = writers.emplace(absl::AsciiStrToLower(table), step.name);
        if (!isNew && (target->replaces == Replaces::TheDate || target->replaces == Replaces::Everything)) {
            throw OptionError(target->place, phrase("This would replace the rows that step \"%1\" has just written to "
                                                    "%2. Use another table, another job, or `mode = \"upsert\"`.",
                                                    earlier->second, table));
        }
    }
}

Job planWithPlace(const std::shared_ptr<const Source>& source, const Params& given) {
    try {
        Job job = planJob(source->name, parseToml(source->toml), source->catalog, given);
        job.version = QCryptographicHash::hash(source->toml, QCryptographicHash::Sha256).toHex().toStdString();
        job.replan = [source](const Params& other) { return planWithPlace(source, other); };
        return job;
    } catch (const OptionError& error) {
        throw UsageError(error.inFile(source->file));
    }
}

} // namespace

const OptionSpecs& jobOptions() {
    static const OptionSpecs specs = {
        {.name = "description", .help = "Shown in the window.", .look = {.label = "Description", .isCommon = true}},
        {.name = "repeatable",
         .type = OptionType::Boolean,
         .help = "Whether a finished date may run again without force, as a new run.",
         .byDefault = false,
         .look = {.label = "May run a date again", .isCommon = true}},
        {.name = "needs",
         .type = OptionType::TextList,
         .help = "Jobs that must have processed the same date first.",
         .look = {.label = "Waits for jobs", .meaning = Meaning::Job, .isCommon = true}},
        {.name = "params",
         .type = OptionType::NamedValues,
         .help = "Names and their usual values, which `--param NAME=VALUE` overrules.",
         .look = {.label = "Params", .isCommon = true, .example = "vat = 1.1"}},
        {.name = "known_as",
         .help = "The name that {job}, :job and the job's rows in databases go by. Renaming a job sets it to the old "
                 "name, so that a rerun still replaces what was loaded before.",
         .look = {.label = "Known as"}},
        {.name = "key_memory_mb",
         .type = OptionType::Integer,
         .help = "The most that the keys of a step's groups, `dedupe` and lookups may take together. Without it, half "
                 "of the machine's memory.",
         .look = {.label = "Memory for keys (MB)"}},
        {.name = "schedule",
         .type = OptionType::Table,
         .help = "When it runs by itself.",
         .keys = Schedule::options,
         .look = {.label = "Schedule"}},
        {.name = "calendar",
         .type = OptionType::Table,
         .help = "Which dates are expected.",
         .keys = BusinessCalendar::options,
         .look = {.label = "Calendar"}},
        {.name = "step",
         .type = OptionType::TableList,
         .help = "Start each step with a line [[step]].",
         .required = true,
         .keys = stepOptions,
         .look = {.label = "Steps"}},
        {.name = "on",
         .type = OptionType::TableList,
         .help = "Hooks. Start each with a line [[on]].",
         .keys = Hook::options,
         .look = {.label = "Hooks"}},
    };
    return specs;
}

JobSetting settingOf(const OptionValue& document, const Catalog& catalog, const Params& given) {
    JobSetting setting{.params = given, .catalog = &catalog};
    const Options options(document, jobOptions(), phrase("a job"), setting);
    setting.params.merge(paramsOf(options));
    if (options.has("known_as")) {
        setting.params["job"] = options.text("known_as");
    }
    return setting;
}

Job planJob(std::string name, const OptionValue& document, const Catalog& catalog, const Params& given) {
    const JobSetting setting = settingOf(document, catalog, given);
    const Options options(document, jobOptions(), phrase("a job"), setting);
    Job job{.name = std::move(name),
            .description = options.text("description"),
            .repeatable = options.boolean("repeatable"),
            .knownAs = options.text("known_as"),
            .params = setting.params,
            .givenParams = given};
    job.params.erase("job");
    if (options.has("known_as") && job.knownAs.empty()) {
        options.refuse("known_as", phrase("is empty."));
    }
    if (options.has("key_memory_mb")) {
        job.keyMemory = static_cast<uint64_t>(options.integer("key_memory_mb", 1, INT32_MAX)) << 20;
    }
    std::ranges::transform(options.texts("needs"), std::back_inserter(job.needs), &PlacedText::text);
    for (const OptionValue& table : options.list("step")) {
        job.steps.push_back(planStep(options, table, job.steps));
    }
    for (const OptionValue& table : options.list("on")) {
        job.hooks.push_back(Hook::from(options.inner(table, Hook::options(), phrase("an [[on]]"))));
    }
    job.timetable = timetableOf(document);
    if (job.timetable.schedule && job.timetable.schedule->onArrival &&
        std::ranges::all_of(job.arrivals(), &Arrival::isLookup)) {
        options.inner(*options.find("schedule"), Schedule::options(), "[schedule]")
            .refuse("on_arrival", phrase("needs a step that reads, copies or moves a file from outside the job."));
    }
    job.secrets = secretsIn(document);
    refuseOverwrites(job);
    refuseLostOrDoubledRows(job);
    return job;
}

Timetable timetableOf(const OptionValue& document) {
    const JobSetting setting;
    Timetable timetable;
    if (const OptionValue* table = findEntry(document, "schedule"); table != nullptr && isTable(*table)) {
        timetable.schedule = Schedule::from(Options(*table, Schedule::options(), "[schedule]", setting));
    }
    if (const OptionValue* table = findEntry(document, "calendar"); table != nullptr && isTable(*table)) {
        timetable.calendar = BusinessCalendar(Options(*table, BusinessCalendar::options(), "[calendar]", setting));
    }
    return timetable;
}

std::vector<std::string> secretsIn(const OptionValue& value) {
    std::vector<std::string> names;
    collectSecrets(value, names);
    return names;
}

Job parseJob(std::string name, std::string_view toml, std::string_view file, const Catalog& catalog) {
    return planWithPlace(
        std::make_shared<Source>(
            Source{.name = std::move(name), .toml = std::string(toml), .file = std::string(file), .catalog = catalog}),
        {});
}

} // namespace batchdesk
