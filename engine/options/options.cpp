#include "engine/options/options.h"

#include "engine/options/suggestion.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cassert>

namespace batchdesk {
namespace {

template <class T>
bool holds(const OptionValue& value) {
    return std::holds_alternative<T>(value.content);
}

template <class T>
bool holdsListOf(const OptionValue& value) {
    const auto* list = std::get_if<OptionValue::List>(&value.content);
    return list != nullptr && std::ranges::all_of(list->items, holds<T>);
}

bool fits(const OptionValue& value, OptionType type) {
    switch (type) {
    case OptionType::Text:
    case OptionType::Duration: return holds<std::string>(value);
    case OptionType::Value: return isSingle(value);
    case OptionType::ValueList:
        return holds<OptionValue::List>(value) && std::ranges::all_of(innerValues(value), isSingle);
    case OptionType::DatesOrText: return isSingle(value) || fits(value, OptionType::ValueList);
    case OptionType::NamedValues:
        return holds<OptionValue::Table>(value) && std::ranges::all_of(innerValues(value), isSingle);
    case OptionType::Integer: return holds<int64_t>(value);
    case OptionType::Boolean: return holds<bool>(value);
    case OptionType::IntegerOrText: return holds<int64_t>(value) || holds<std::string>(value);
    case OptionType::TextOrList: return holds<std::string>(value) || holdsListOf<std::string>(value);
    case OptionType::TextList: return holdsListOf<std::string>(value);
    case OptionType::Table: return holds<OptionValue::Table>(value);
    case OptionType::TableList: return holdsListOf<OptionValue::Table>(value);
    }
    return false;
}

std::string_view expectation(OptionType type) {
    switch (type) {
    case OptionType::Text: return phrase("text in quotes");
    case OptionType::Integer: return phrase("a whole number");
    case OptionType::Value: return phrase("one value");
    case OptionType::Duration:
        return phrase(R"(a length of time in quotes, such as "500ms", "30s", "5m", "2h" or "7d")");
    case OptionType::ValueList: return phrase(R"(a list of values, such as ["a", "b"] or [1, 2])");
    case OptionType::DatesOrText: return phrase("a list of dates, such as [2024-03-01], or text in quotes");
    case OptionType::NamedValues: return phrase("a table of names and single values, such as { a = \"b\" }");
    case OptionType::Boolean: return phrase("true or false");
    case OptionType::IntegerOrText: return phrase("a whole number or text in quotes");
    case OptionType::TextOrList: return phrase(R"(text in quotes, or a list such as ["a", "b"])");
    case OptionType::TextList: return phrase(R"(a list of texts, such as ["a", "b"])");
    case OptionType::Table: return phrase("one table, written with single brackets or as { … }");
    case OptionType::TableList: return phrase("a list of tables, written with double brackets or as [{ … }]");
    }
    return {};
}

std::string_view describe(const OptionValue& value) {
    if (const auto* other = std::get_if<OptionValue::Other>(&value.content)) {
        return other->description;
    }
    constexpr std::array<std::string_view, 5> names = {phrase("text"), phrase("a whole number"),
                                                       phrase("true or false"), phrase("this list"),
                                                       phrase("a single table")};
    return names.at(value.content.index());
}

} // namespace

std::string defaultText(const OptionSpec& spec) {
    if (const auto* truth = std::get_if<bool>(&spec.byDefault)) {
        return *truth ? "true" : "false";
    }
    if (const auto* number = std::get_if<int64_t>(&spec.byDefault)) {
        return concat(*number);
    }
    const auto* text = std::get_if<std::string_view>(&spec.byDefault);
    return text != nullptr ? std::string(*text) : std::string();
}

const OptionValue* findEntry(const OptionValue& table, std::string_view key) {
    const auto& entries = std::get<OptionValue::Table>(table.content).entries;
    const auto found = std::ranges::find(entries, key, &OptionValue::key);
    return found == entries.end() ? nullptr : &*found;
}

std::string spellingOf(const OptionValue& value) {
    if (const auto* number = std::get_if<int64_t>(&value.content)) {
        return concat(*number);
    }
    if (const auto* truth = std::get_if<bool>(&value.content)) {
        return *truth ? "true" : "false";
    }
    const auto* other = std::get_if<OptionValue::Other>(&value.content);
    return other != nullptr ? other->spelling : std::get<std::string>(value.content);
}

Options::Options(const OptionValue& table, std::span<const OptionSpec> specs, std::string_view what,
                 const JobSetting& setting)
    : table_(&table), specs_(specs), setting_(&setting) {
    for (const OptionValue& entry : std::get<OptionValue::Table>(table.content).entries) {
        check(entry, what);
    }
    for (const OptionSpec& option : specs) {
        if (option.required && !has(option.name)) {
            refuse(option.name, phrase("is missing from %1. %2", what, option.help));
        }
    }
}

void Options::check(const OptionValue& entry, std::string_view what) const {
    const auto option = std::ranges::find(specs_, entry.key, &OptionSpec::name);
    if (option == specs_.end()) {
        std::vector<std::string> names;
        for (const OptionSpec& known : specs_) {
            names.emplace_back(known.name);
        }
        refuse(entry.key, phrase("is not a key of %1. %2", what, suggestion(entry.key, names)));
    }
    if (!fits(entry, option->type)) {
        refuse(entry.key, phrase("must be %1, not %2.", expectation(option->type), describe(entry)));
    }
    if (!option->choices.empty() && choice(entry.key) == option->choices.size()) {
        const std::vector<std::string> choices(option->choices.begin(), option->choices.end());
        refuse(entry.key, phrase("cannot be \"%1\". %2", text(entry.key), suggestion(text(entry.key), choices)));
    }
}

const OptionValue* Options::find(std::string_view name) const {
    return findEntry(*table_, name);
}

const OptionSpec& Options::spec(std::string_view name) const {
    const auto option = std::ranges::find(specs_, name, &OptionSpec::name);
    assert(option != specs_.end());
    return *option;
}

Place Options::place(std::string_view name) const {
    const OptionValue* value = find(name);
    return (value != nullptr ? value : table_)->place;
}

std::string Options::text(std::string_view name) const {
    if (const OptionValue* value = find(name)) {
        return spellingOf(*value);
    }
    return defaultText(spec(name));
}

Seconds Options::duration(std::string_view name) const {
    static const QRegularExpression spelling(R"(^([0-9]{1,6}(?:\.[0-9]+)?) ?(ms|s|m|h|d)$)");
    static const std::map<QString, double> units = {{"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}};
    const QRegularExpressionMatch match = spelling.match(QString::fromStdString(text(name)));
    if (!match.hasMatch()) {
        refuse(name, phrase("must be %1.", expectation(OptionType::Duration)));
    }
    return Seconds(match.captured(1).toDouble() * units.at(match.captured(2)));
}

std::vector<std::pair<std::string, PlacedText>> Options::namedValues(std::string_view name) const {
    std::vector<std::pair<std::string, PlacedText>> result;
    if (const OptionValue* table = find(name)) {
        for (const OptionValue& entry : std::get<OptionValue::Table>(table->content).entries) {
            result.emplace_back(entry.key, PlacedText{.text = spellingOf(entry), .place = entry.place});
        }
    }
    return result;
}

int64_t Options::integer(std::string_view name, int64_t least, int64_t most) const {
    const OptionValue* value = find(name);
    const int64_t number =
        value != nullptr ? std::get<int64_t>(value->content) : std::get<int64_t>(spec(name).byDefault);
    if (number < least || number > most) {
        refuse(name, most == INT64_MAX ? phrase("must be at least %1.", least)
                                       : phrase("must be from %1 to %2.", least, most));
    }
    return number;
}

bool Options::boolean(std::string_view name) const {
    const OptionValue* value = find(name);
    return value != nullptr ? std::get<bool>(value->content) : std::get<bool>(spec(name).byDefault);
}

size_t Options::choice(std::string_view name) const {
    const auto& choices = spec(name).choices;
    return static_cast<size_t>(std::ranges::find(choices, text(name)) - choices.begin());
}

std::vector<PlacedText> Options::texts(std::string_view name) const {
    if (const OptionValue* value = find(name); value != nullptr && isSingle(*value)) {
        return {placedText(name)};
    }
    std::vector<PlacedText> result;
    for (const OptionValue& item : list(name)) {
        result.push_back({spellingOf(item), item.place});
    }
    return result;
}

std::span<const OptionValue> Options::list(std::string_view name) const {
    const OptionValue* value = find(name);
    if (value == nullptr) {
        return {};
    }
    const auto& items = std::get<OptionValue::List>(value->content).items;
    if (items.empty()) {
        refuse(name, phrase("is an empty list. Put something in it, or leave the key out."));
    }
    return items;
}

void Options::refuse(std::string_view name, std::string_view complaint) const {
    throw OptionError(place(name), phrase("`%1` %2", name, complaint), name);
}

} // namespace batchdesk
