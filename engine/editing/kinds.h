#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// What a form needs of a Kind, whatever it plans. It views the catalog.
struct KindLook {
    std::string_view name;
    std::string_view title;
    std::string_view help;
    const OptionSpecs* options = nullptr;
};

/// None unless the meaning is that of a table whose `type` names a kind.
std::vector<KindLook> kindsOf(Meaning meaning, const Catalog& catalog);
std::optional<KindLook> findKind(Meaning meaning, std::string_view name, const Catalog& catalog);

/// Null if there is none.
const OptionSpec* findSpec(const OptionSpecs& specs, std::string_view name);
inline bool holdsTables(const OptionSpec& spec) {
    return spec.type == OptionType::Table || spec.type == OptionType::TableList;
}
/// Whether the key has a use, given the others of its table.
bool applies(const OptionSpec& spec, const OptionSpecs& specs, const OptionValue& table);

} // namespace batchdesk
