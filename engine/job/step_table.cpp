#include "engine/job/step_table.h"

#include "engine/data/digest.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

constexpr std::array<std::string_view, 6> keysAboutRecords = {"read",  "process",    "write",
                                                              "chunk", "skip_limit", "commit"};

void checkCommit(const Options& step, const ChunkPlan& plan) {
    const TargetPlan* target = nullptr;
    for (const WriterPlan& writer : plan.writers) {
        if (writer.target && std::exchange(target, &*writer.target) != nullptr) {
            throw OptionError(
                writer.target->place,
                phrase(
                    "A step can write to only one table, as two could not commit together. Add a step for this one."));
        }
    }
    if (plan.commitsChunks && plan.reader.hasControl) {
        step.refuse(
            "commit",
            phrase(
                "cannot be \"chunk\" with `control`: rows would be committed before the totals are known to agree."));
    }
    if (plan.commitsChunks && target == nullptr) {
        step.refuse("commit",
                    phrase("is \"chunk\", but the step has no `database` writer. Files always appear whole."));
    }
    if (plan.commitsChunks && target->replaces == TargetPlan::Replaces::Everything) {
        step.refuse(
            "commit",
            phrase(R"(cannot be "chunk" with `mode = "replace_all"`: a failure would leave the table nearly empty.)"));
    }
}

ChunkPlan planChunks(const Options& step) {
    const Catalog& catalog = *step.setting().catalog;
    ChunkPlan plan{.reader = planKind(step, *step.find("read"), catalog.readers, "reader"),
                   .chunk = step.integer("chunk", 1, INT64_MAX),
                   .commitsChunks = step.text("commit") == "chunk"};
    plan.skipLimit = plan.reader.hasControl && !step.has("skip_limit") ? SkipLimit::underControl() : SkipLimit(step);
    std::optional<Schema> schema = plan.reader.schema;
    for (const OptionValue& table : step.list("process")) {
        plan.processors.push_back(planKind(step, table, catalog.processors, "processor"));
        if (schema) {
            schema = plan.processors.back().output(*schema);
        }
    }
    for (const OptionValue& table : step.list("write")) {
        plan.writers.push_back(planKind(step, table, catalog.writers, "writer"));
        if (schema) {
            std::ignore = plan.writers.back().bind(*schema);
        }
    }
    checkCommit(step, plan);
    return plan;
}

/// The same whatever the layout, the comments and the order of the keys. Keys that cannot change a result are left out.
std::string outline(const OptionValue& value) {
    std::vector<std::string> parts;
    for (const OptionValue& inner : innerValues(value)) {
        if (inner.key != "timeout" && inner.key != "password") {
            parts.push_back(concat(inner.key, '=', outline(inner)));
        }
    }
    if (isTable(value)) {
        std::ranges::sort(parts);
    }
    const std::string content = isSingle(value) ? spellingOf(value) : joined(parts);
    return concat(content.size(), ':', content);
}

/// History stores it. If it changed, runs that were resumed across the upgrade would do every step again.
std::string definitionOf(const Options& step) {
    std::string text;
    for (const std::string_view key : {"read", "process", "write", "task"}) {
        text += step.has(key) ? concat(key, outline(*step.find(key))) : "";
    }
    std::string values;
    for (const auto& [name, value] : step.params()) {
        const bool isUsed =
            text.find(concat('{', name, '}')) != std::string::npos || text.find(concat(':', name)) != std::string::npos;
        // A rename changes no result.
        values += isUsed && name != "job" ? concat(name, '=', value.size(), ':', value) : "";
    }
    return digestOf(text + values);
}

std::variant<ChunkPlan, TaskPlan> planWork(const Options& step) {
    if (!step.has("task")) {
        if (!step.has("read")) {
            step.refuse("read", phrase("is missing from this step. Add a [step.read] table that says where its records "
                                       "come from, or a [step.task]."));
        }
        return planChunks(step);
    }
    for (const std::string_view key : keysAboutRecords) {
        if (step.has(key)) {
            step.refuse(key, phrase("does not go with `task`: a step either moves records or does a task."));
        }
    }
    return planKind(step, *step.find("task"), step.setting().catalog->tasks, "task");
}

} // namespace

const OptionSpecs& stepOptions() {
    static const OptionSpecs specs = {
        {.name = "name",
         .help = "It names the step in history and messages.",
         .required = true,
         .look = {.label = "Name"}},
        {.name = "read",
         .type = OptionType::Table,
         .help = "The reader: where the records come from.",
         .look = {.label = "Reader", .meaning = Meaning::Reader}},
        {.name = "process",
         .type = OptionType::TableList,
         .help = "Processors: what is done to them, in order.",
         .look = {.label = "Processors", .meaning = Meaning::Processor}},
        {.name = "write",
         .type = OptionType::TableList,
         .help = "Writers: where they go.",
         .look = {.label = "Writers", .meaning = Meaning::Writer}},
        {.name = "task",
         .type = OptionType::Table,
         .help = "In place of those three: what a step without records does.",
         .look = {.label = "Task", .meaning = Meaning::Task}},
        {.name = "chunk",
         .type = OptionType::Integer,
         .help = "Records in a chunk, bad ones included. It never changes a result.",
         .byDefault = ChunkPlan::defaultChunk,
         .look = {.label = "Chunk size"}},
        {.name = "skip_limit",
         .type = OptionType::IntegerOrText,
         .help = "How many records may be skipped, in reading, processing and writing together: 10 or \"2%\". One more "
                 "fails the step, "
                 "at once for a count and at the end for a share. Without it, at most 1,000 and at most half of those "
                 "read, or none if the reader has control totals.",
         .look = {.label = "Skip limit", .isCommon = true}},
        {.name = "retry",
         .type = OptionType::Table,
         .help = "What to do about a passing fault.",
         .keys = RetryPolicy::options,
         .look = {.label = "Retries"}},
        {.name = "commit",
         .help = "Whether the database gets the whole step at once, or each chunk with a checkpoint.",
         .byDefault = "step",
         .choices = {"step", "chunk"},
         .look = {.label = "Commit", .suggestions = {{"step", "The whole step at once"}, {"chunk", "Each chunk"}}}},
        {.name = "always",
         .type = OptionType::Boolean,
         .help = "Whether it runs even after a step that failed, was stopped or had no input.",
         .byDefault = false,
         .look = {.label = "Always runs", .isCommon = true}},
    };
    return specs;
}

bool isAboutRecords(std::string_view key) {
    return std::ranges::count(keysAboutRecords, key) > 0;
}

Step planStep(const Options& job, const OptionValue& table, std::span<const Step> earlier) {
    const Options step = job.inner(table, stepOptions(), phrase("a step"));
    if (step.text("name").empty()) {
        step.refuse("name", phrase("is empty."));
    }
    if (std::ranges::count(earlier, step.text("name"), &Step::name) > 0) {
        step.refuse("name", phrase("is already the name of an earlier step."));
    }
    return {.name = step.text("name"),
            .plan = planWork(step),
            .retry = RetryPolicy::from(step),
            .always = step.boolean("always"),
            .definition = definitionOf(step)};
}

} // namespace batchdesk
