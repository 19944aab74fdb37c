#pragma once

// What a form does to one table of a job. Changes throw UsageError.

#include "engine/editing/file_head.h"
#include "engine/editing/kinds.h"
#include "engine/toml/text.h"

namespace batchdesk {

/// A value as somebody would type it: one line, a line for each item of a list, or `name = value` for each entry.
std::vector<std::string> linesOf(const OptionValue* value);
/// The other way round; nothing for no text. What does not suit the type is kept as text, for the check to point at.
/// Items of `present` whose lines are the same stay as they are.
std::optional<OptionValue> valueOfLines(std::span<const std::string> lines, OptionType type,
                                        const OptionValue* present);

/// Nothing removes the key, and a table that is left empty by that. Keys that no longer apply go too.
void setKey(TomlText& job, const KeyPath& key, const OptionSpecs& specs, const std::optional<OptionValue>& value);
/// Before a column gets another `name`: if the file has the present one, the column goes on being found by that.
void keepNameInInput(TomlText& job, const KeyPath& column, const std::string& newName, const FileHead& head);
/// Keys that mean nothing to the new kind go, at any depth.
void setKind(TomlText& job, const KeyPath& table, Meaning meaning, std::string_view kind, const Catalog& catalog);

} // namespace batchdesk
