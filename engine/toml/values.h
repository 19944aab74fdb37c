#pragma once

#include "engine/options/option_value.h"

// Values that a program makes, to put into a document.

namespace batchdesk {

inline OptionValue textValue(std::string_view text) {
    return {.content = std::string(text)};
}
inline OptionValue integerValue(int64_t number) {
    return {.content = number};
}
inline OptionValue booleanValue(bool truth) {
    return {.content = truth};
}
inline OptionValue listValue(std::vector<OptionValue> items) {
    return {.content = OptionValue::List{std::move(items)}};
}
OptionValue textListValue(std::span<const std::string> texts);
OptionValue tableValue(std::initializer_list<std::pair<std::string_view, OptionValue>> entries = {});

/// Replaces the table's entry of that key, or adds one at the end.
void setEntry(OptionValue& table, std::string_view key, OptionValue value);
void removeEntry(OptionValue& table, std::string_view key);
/// The spelling of the table's entry of that key; empty unless that is a single value.
std::string textOfEntry(const OptionValue& table, std::string_view key);
/// Its items or entries; none if it is absent.
std::span<const OptionValue> innerValuesOfEntry(const OptionValue& table, std::string_view key);

/// Whatever their places, and the order of their keys.
bool areEqual(const OptionValue& a, const OptionValue& b);

} // namespace batchdesk
