#include "engine/editing/kinds.h"

#include "engine/toml/values.h"

namespace batchdesk {
namespace {

template <class Plan>
std::vector<KindLook> looksOf(const std::vector<Kind<Plan>>& kinds) {
    std::vector<KindLook> looks(kinds.size());
    std::ranges::transform(kinds, looks.begin(), [](const Kind<Plan>& kind) {
        return KindLook{.name = kind.name,
                        .title = kind.title.empty() ? kind.name : kind.title,
                        .help = kind.help,
                        .options = &kind.options};
    });
    return looks;
}

} // namespace

std::vector<KindLook> kindsOf(Meaning meaning, const Catalog& catalog) {
    switch (meaning) {
    case Meaning::Reader: return looksOf(catalog.readers);
    case Meaning::Processor: return looksOf(catalog.processors);
    case Meaning::Writer: return looksOf(catalog.writers);
    case Meaning::Task: return looksOf(catalog.tasks);
    default: return {};
    }
}

std::optional<KindLook> findKind(Meaning meaning, std::string_view name, const Catalog& catalog) {
    const std::vector<KindLook> kinds = kindsOf(meaning, catalog);
    const auto kind = std::ranges::find(kinds, name, &KindLook::name);
    return kind != kinds.end() ? std::optional(*kind) : std::nullopt;
}

const OptionSpec* findSpec(const OptionSpecs& specs, std::string_view name) {
    const auto spec = std::ranges::find(specs, name, &OptionSpec::name);
    return spec != specs.end() ? &*spec : nullptr;
}

bool applies(const OptionSpec& spec, const OptionSpecs& specs, const OptionValue& table) {
    const OptionSpec* other = findSpec(specs, spec.look.onlyIf);
    if (other == nullptr) {
        return true;
    }
    const std::string value = textOfEntry(table, other->name);
    return std::ranges::count(spec.look.isOneOf, value.empty() ? defaultText(*other) : value) > 0;
}

} // namespace batchdesk
