#include "engine/editing/outline.h"

#include "engine/editing/keys.h"
#include "engine/job/job_file.h"
#include "engine/job/step_table.h"
#include "engine/toml/values.h"

namespace batchdesk {
namespace {

/// In the order of Role.
constexpr std::array<std::string_view, 9> keysOfRoles = {"",      "step",     "read",     "task", "process",
                                                         "write", "schedule", "calendar", "on"};

std::string_view keyOf(Role role) {
    return keysOfRoles.at(static_cast<size_t>(role));
}

std::string firstValueOf(const OptionValue& table, const OptionSpecs& specs) {
    for (const OptionSpec& spec : specs) {
        const OptionValue* value = findEntry(table, spec.name);
        if (value != nullptr && spec.look.meaning != Meaning::Password && spec.look.meaning != Meaning::Database &&
            spec.name != "webhook" && spec.choices.empty() && !holdsTables(spec)) {
            return joined(linesOf(value));
        }
    }
    return {};
}

JobPart describe(Role role, const KeyPath& path, const OptionValue& table, const Catalog& catalog) {
    JobPart part{.role = role, .path = path};
    if (role == Role::Step) {
        part.title = textOfEntry(table, "name");
    } else if (role == Role::Hook) {
        part.title = textOfEntry(table, "event");
        part.detail = firstValueOf(table, Hook::options());
    } else {
        const std::string type = textOfEntry(table, "type");
        const std::optional<KindLook> kind = findKind(part.meaning(), type, catalog);
        part.title = kind ? std::string(kind->title) : type;
        part.detail = kind ? firstValueOf(table, *kind->options) : "";
    }
    return part;
}

void addParts(Role role, const KeyPath& owner, const OptionValue& document, const Catalog& catalog,
              std::vector<JobPart>& parts) {
    const auto add = [&](const KeyPath& path, const OptionValue& table) {
        if (!isTable(table)) {
            return;
        }
        parts.push_back(describe(role, path, table, catalog));
        for (const Role inner : role == Role::Step
                                    ? std::vector{Role::Reader, Role::Task, Role::Processor, Role::Writer}
                                    : std::vector<Role>()) {
            addParts(inner, path, document, catalog, parts);
        }
    };
    const KeyPath path = owner / keyOf(role);
    if (const OptionValue* value = path.findIn(document)) {
        isList(*value) ? forEachInner(path, *value, add) : add(path, *value);
    }
}

/// After `near` if that is in the list, and otherwise at its end.
KeyPath placeIn(const KeyPath& list, const KeyPath& near, const TomlText& job) {
    const KeyPath item = near.first(list.steps().size() + 1);
    const OptionValue* present = job.find(list);
    if (const std::optional<size_t> position = item.position(); position && item.parent() == list) {
        return list / (*position + 1);
    }
    return list / (present != nullptr ? innerValues(*present).size() : 0);
}

std::string freshStepName(const TomlText& job) {
    const std::span<const OptionValue> steps = innerValuesOfEntry(job.document(), "step");
    for (size_t number = 1;; ++number) {
        std::string name = number == 1 ? "new" : concat("new ", number);
        if (std::ranges::none_of(steps,
                                 [&name](const OptionValue& step) { return textOfEntry(step, "name") == name; })) {
            return name;
        }
    }
}

} // namespace

Meaning JobPart::meaning() const {
    const OptionSpec* spec = findSpec(stepOptions(), keyOf(role));
    return spec != nullptr ? spec->look.meaning : Meaning::Plain;
}

const OptionSpecs* JobPart::specs() const {
    const OptionSpec* spec = findSpec(jobOptions(), keyOf(role));
    if (spec != nullptr) {
        return &spec->keys();
    }
    return role == Role::Job ? &jobOptions() : nullptr;
}

std::vector<JobPart> partsOf(const OptionValue& document, const Catalog& catalog) {
    std::vector<JobPart> parts = {{.detail = textOfEntry(document, "description")}};
    addParts(Role::Step, {}, document, catalog, parts);
    for (const Role role : {Role::Schedule, Role::Calendar}) {
        parts.push_back({.role = role, .path = KeyPath() / keyOf(role)});
    }
    addParts(Role::Hook, {}, document, catalog, parts);
    return parts;
}

size_t partAround(std::span<const JobPart> parts, const KeyPath& path) {
    size_t position = parts.size() - 1;
    while (!path.isWithin(parts[position].path)) {
        --position;
    }
    return position;
}

bool isInOutline(const OptionSpec& spec, Role role) {
    return role <= Role::Step && std::ranges::count(keysOfRoles, spec.name) > 0;
}

KeyPath addPart(TomlText& job, const JobPart& near, Role role, std::string_view kind, const Catalog& catalog) {
    if (role == Role::Hook) {
        KeyPath hook = placeIn(KeyPath() / keyOf(role), near.path, job);
        job.insert(hook, tableValue({{"event", textValue("failed")}}), {.asSection = true});
        return hook;
    }
    const OptionValue table = tableValue({{"type", textValue(kind)}});
    KeyPath path;
    if (role == Role::Reader || role == Role::Task) {
        const KeyPath step = placeIn(KeyPath() / keyOf(Role::Step), near.path, job);
        job.insert(step, tableValue({{"name", textValue(freshStepName(job))}}), {.asSection = true});
        path = step / keyOf(role);
        job.set(path, table, {.asSection = true});
    } else {
        const KeyPath step = near.path.first(2);
        const bool comesFirst = role == Role::Processor && near.role == Role::Reader;
        path = comesFirst ? step / keyOf(role) / size_t{0} : placeIn(step / keyOf(role), near.path, job);
        job.insert(path, table,
                   {.asSection = true, .after = role == Role::Processor ? step / keyOf(Role::Reader) : KeyPath()});
    }
    setKind(job, path, JobPart{.role = role}.meaning(), kind, catalog);
    return path;
}

} // namespace batchdesk
