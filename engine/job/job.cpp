#include "engine/job/job.h"

#include "engine/job/toml_document.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"

#include <QCryptographicHash>

#include <algorithm>
#include <map>

namespace batchdesk {
namespace {

const OptionSpecs& jobOptions() {
    static const OptionSpecs specs = {
        {.name = "description", .help = "Shown in the window."},
        {.name = "step",
         .type = OptionType::TableList,
         .help = "Start each step with a line [[step]].",
         .required = true},
    };
    return specs;
}

const OptionSpecs& stepOptions() {
    static const OptionSpecs specs = {
        {.name = "name", .help = "It names the step in history and messages.", .required = true},
        {.name = "chunk",
         .type = OptionType::Integer,
         .help = "Records in a chunk.",
         .byDefault = ChunkPlan::defaultChunk},
        {.name = "skip_limit", .type = OptionType::IntegerOrText, .help = "How many records may be skipped."},
        {.name = "read", .type = OptionType::Table, .help = "Where the records come from."},
        {.name = "process", .type = OptionType::TableList, .help = "What is done to them."},
        {.name = "write", .type = OptionType::TableList, .help = "Where they go."},
        {.name = "task", .type = OptionType::Table, .help = "What a step without records does."},
    };
    return specs;
}

/// `role` is "reader", "writer" and so on.
template <class Plan>
Plan planKind(const OptionValue& table, const std::vector<Kind<Plan>>& kinds, std::string_view role) {
    std::vector<std::string> names(kinds.size());
    std::ranges::transform(kinds, names.begin(), [](const Kind<Plan>& kind) { return std::string(kind.name); });
    const OptionValue* type = findEntry(table, "type");
    const std::string* name = type != nullptr ? std::get_if<std::string>(&type->content) : nullptr;
    if (name == nullptr) {
        throw OptionError((type != nullptr ? type : &table)->place,
                          concat("A ", role, " needs a `type` in quotes. ", suggestion("", names)));
    }
    const auto kind = std::ranges::find(kinds, *name, &Kind<Plan>::name);
    if (kind == kinds.end()) {
        throw OptionError(type->place,
                          concat("There is no ", role, " of type \"", *name, "\". ", suggestion(*name, names)));
    }
    OptionSpecs specs = kind->options;
    specs.push_back({.name = "type", .help = kind->help});
    return kind->plan(Options(table, specs, concat("a ", *name, ' ', role)));
}

ChunkPlan planChunks(const Options& step, const Catalog& catalog) {
    ChunkPlan plan{.reader = planKind(*step.find("read"), catalog.readers, "reader"),
                   .chunk = step.integer("chunk", 1, INT64_MAX),
                   .skipLimit = SkipLimit(step)};
    std::optional<Schema> schema = plan.reader.schema;
    for (const OptionValue& table : step.list("process")) {
        plan.processors.push_back(planKind(table, catalog.processors, "processor"));
        if (schema) {
            schema = plan.processors.back().transform(*schema);
        }
    }
    for (const OptionValue& table : step.list("write")) {
        plan.writers.push_back(planKind(table, catalog.writers, "writer"));
        if (schema) {
            plan.writers.back().check(*schema);
        }
    }
    return plan;
}

Step planStep(const Options& step, const Catalog& catalog) {
    if (step.text("name").empty()) {
        step.refuse("name", "is empty.");
    }
    if (!step.has("task")) {
        if (!step.has("read")) {
            step.refuse("read",
                        "is missing from this step. Add a [step.read] table that says where its records come from.");
        }
        return {.name = step.text("name"), .plan = planChunks(step, catalog)};
    }
    for (const std::string_view key : {"read", "process", "write", "chunk", "skip_limit"}) {
        if (step.has(key)) {
            step.refuse(key, "does not go with `task`: a step either moves records or does a task.");
        }
    }
    return {.name = step.text("name"), .plan = planKind(*step.find("task"), catalog.tasks, "task")};
}

Path normalPath(const PathTemplate& path, const JobDate& day) {
    return toPath(path.expand(day)).lexically_normal();
}

std::string versionOf(std::string_view toml) {
    return QCryptographicHash::hash(toml, QCryptographicHash::Sha256).toHex().toStdString();
}

void refuseOverwrites(const Job& job) {
    // Year, month and day all differ, so that different patterns give different paths.
    const JobDate anyDay{.job = job.name, .date = std::chrono::year(2024) / 3 / 15};
    std::map<Path, std::string> uses;
    for (const Step& step : job.steps) {
        if (const InputFileSpec* input = step.input()) {
            uses.emplace(normalPath(input->path, anyDay), concat("the input of step \"", step.name, '"'));
        }
        for (const PathTemplate& output : step.outputs()) {
            const auto [use, isNew] =
                uses.emplace(normalPath(output, anyDay), concat("an output of step \"", step.name, '"'));
            if (!isNew) {
                throw OptionError(output.place(), concat("`path` is already ", use->second, ". Choose another file."));
            }
        }
    }
}

} // namespace

bool Job::makesInputOf(const Step& step, Date date) const {
    const JobDate day{.job = name, .date = date};
    const auto isInput = [&](const PathTemplate& output) {
        return normalPath(output, day) == normalPath(step.input()->path, day);
    };
    return step.input() != nullptr && std::any_of(steps.data(), &step, [&](const Step& earlier) {
               return std::ranges::any_of(earlier.outputs(), isInput);
           });
}

bool Job::readsOutput(const PathTemplate& output, Date date) const {
    const JobDate day{.job = name, .date = date};
    return std::ranges::any_of(steps, [&](const Step& step) {
        return step.input() != nullptr && normalPath(step.input()->path, day) == normalPath(output, day);
    });
}

Job parseJob(std::string name, std::string_view toml, std::string_view file, const Catalog& catalog) {
    try {
        const OptionValue document = parseToml(toml);
        const Options options(document, jobOptions(), "a job");
        Job job{.name = std::move(name), .description = options.text("description"), .version = versionOf(toml)};
        for (const OptionValue& table : options.list("step")) {
            const Options step(table, stepOptions(), "a step");
            if (std::ranges::find(job.steps, step.text("name"), &Step::name) != job.steps.end()) {
                step.refuse("name", "is already the name of an earlier step.");
            }
            job.steps.push_back(planStep(step, catalog));
        }
        refuseOverwrites(job);
        return job;
    } catch (const OptionError& error) {
        throw UsageError(concat(file, ':', std::max(error.place().line, 1), ':', std::max(error.place().column, 1),
                                ": ", error.what()));
    }
}

} // namespace batchdesk
