#pragma once

#include "engine/toml/key_path.h"

// Values as TOML, laid out as a person would write them. Lines end with LF.

namespace batchdesk {

/// The keys of the path after its first `from` steps, with dots between them.
std::string spellKeys(const KeyPath& path, size_t from = 0);
/// What can stand after an equals sign. `like` is what it replaces, whose kind of quotes it keeps if it can.
std::string spellValue(const OptionValue& value, std::string_view like = {});
/// A table under its header. The path of an item of a list gives double brackets.
std::string spellSection(const KeyPath& path, const OptionValue& table);

} // namespace batchdesk
