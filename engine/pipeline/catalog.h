#pragma once

#include "engine/options/options.h"
#include "engine/options/suggestion.h"
#include "engine/pipeline/step.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {

/// One `type` of reader, processor, writer or task that a job file can name.
template <class Plan>
struct Kind {
    std::string_view name;
    /// What a form calls it, if not by its name.
    std::string_view title{};
    std::string_view help;
    OptionSpecs options;
    /// Given options that fit the specs. Throws OptionError for what the specs cannot say.
    std::function<Plan(const Options&)> plan;
};

struct Catalog {
    std::vector<Kind<ReaderPlan>> readers;
    std::vector<Kind<ProcessorPlan>> processors;
    std::vector<Kind<WriterPlan>> writers;
    std::vector<Kind<TaskPlan>> tasks;
};

/// Plans `table`, which is inside `parent`, as the kind that its `type` names. `role` is "reader", "writer" and so
/// on. Throws OptionError.
template <class Plan>
Plan planKind(const Options& parent, const OptionValue& table, const std::vector<Kind<Plan>>& kinds,
              std::string_view role) {
    std::vector<std::string> names(kinds.size());
    std::ranges::transform(kinds, names.begin(), [](const Kind<Plan>& kind) { return std::string(kind.name); });
    const OptionValue* type = findEntry(table, "type");
    const std::string* name = type != nullptr ? std::get_if<std::string>(&type->content) : nullptr;
    if (name == nullptr) {
        throw OptionError((type != nullptr ? type : &table)->place,
                          phrase("A %1 needs a `type` in quotes. %2", role, suggestion("", names)));
    }
    const auto kind = std::ranges::find(kinds, *name, &Kind<Plan>::name);
    if (kind == kinds.end()) {
        throw OptionError(type->place,
                          phrase("There is no %1 of type \"%2\". %3", role, *name, suggestion(*name, names)));
    }
    OptionSpecs specs = kind->options;
    specs.push_back({.name = "type", .help = kind->help});
    return kind->plan(parent.inner(table, specs, concat("a ", *name, ' ', role)));
}

} // namespace batchdesk
