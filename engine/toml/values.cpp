#include "engine/toml/values.h"

#include "engine/options/options.h"
#include "engine/toml/key_path.h"

namespace batchdesk {

OptionValue textListValue(std::span<const std::string> texts) {
    std::vector<OptionValue> items(texts.size());
    std::ranges::transform(texts, items.begin(), textValue);
    return listValue(std::move(items));
}

OptionValue tableValue(std::initializer_list<std::pair<std::string_view, OptionValue>> entries) {
    OptionValue table{.content = OptionValue::Table{}};
    for (const auto& [key, value] : entries) {
        setEntry(table, key, value);
    }
    return table;
}

void setEntry(OptionValue& table, std::string_view key, OptionValue value) {
    std::vector<OptionValue>& entries = std::get<OptionValue::Table>(table.content).entries;
    const auto present = std::ranges::find(entries, key, &OptionValue::key);
    value.key = key;
    (present != entries.end() ? *present : entries.emplace_back()) = std::move(value);
}

void removeEntry(OptionValue& table, std::string_view key) {
    std::erase_if(std::get<OptionValue::Table>(table.content).entries,
                  [key](const OptionValue& entry) { return entry.key == key; });
}

std::string textOfEntry(const OptionValue& table, std::string_view key) {
    const OptionValue* entry = (KeyPath() / key).findIn(table);
    return entry != nullptr && isSingle(*entry) ? spellingOf(*entry) : std::string();
}

std::span<const OptionValue> innerValuesOfEntry(const OptionValue& table, std::string_view key) {
    const OptionValue* entry = (KeyPath() / key).findIn(table);
    return entry != nullptr ? innerValues(*entry) : std::span<const OptionValue>();
}

bool areEqual(const OptionValue& a, const OptionValue& b) {
    if (a.content.index() != b.content.index() || innerValues(a).size() != innerValues(b).size()) {
        return false;
    }
    if (isTable(a)) {
        return std::ranges::all_of(innerValues(a), [&b](const OptionValue& entry) {
            const OptionValue* other = findEntry(b, entry.key);
            return other != nullptr && areEqual(entry, *other);
        });
    }
    return isSingle(a) ? spellingOf(a) == spellingOf(b) : std::ranges::equal(innerValues(a), innerValues(b), areEqual);
}

} // namespace batchdesk
