#include "engine/editing/keys.h"

#include "engine/calendar/holiday_file.h"
#include "engine/data/format_value.h"
#include "engine/system/phrase.h"
#include "engine/toml/values.h"

#include <QRegularExpression>
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

namespace batchdesk {
namespace {

std::string trimmed(const std::string& text) {
    return std::string(absl::StripAsciiWhitespace(text));
}

std::string lineOf(const OptionValue& value) {
    return isSingle(value) ? spellingOf(value) : joined(linesOf(&value));
}

/// 007 stays text.
OptionValue numberOrText(const std::string& text) {
    int64_t number = 0;
    return absl::SimpleAtoi(text, &number) && concat(number) == text ? integerValue(number) : textValue(text);
}

/// The item or entry of `present` that is shown as that line.
const OptionValue* shownAs(const std::string& line, const OptionValue* present) {
    const std::vector<std::string> lines =
        present != nullptr && !isSingle(*present) ? linesOf(present) : std::vector<std::string>();
    const auto same = std::ranges::find(lines, line);
    return same != lines.end() ? &innerValues(*present)[static_cast<size_t>(same - lines.begin())] : nullptr;
}

OptionValue namedValuesOf(std::span<const std::string> lines, const OptionValue* present) {
    OptionValue table = tableValue();
    for (const std::string& line : lines) {
        const size_t sign = std::min(line.find_first_of("=:"), line.size());
        if (const OptionValue* old = shownAs(line, present)) {
            setEntry(table, old->key, *old);
        } else {
            setEntry(table, trimmed(line.substr(0, sign)),
                     textValue(trimmed(line.substr(std::min(sign + 1, line.size())))));
        }
    }
    return table;
}

OptionValue datesOrTextOf(std::span<const std::string> lines) {
    std::vector<OptionValue> values;
    for (const std::string& line : lines) {
        const std::string text = trimmed(line);
        const std::optional<Date> date = plainDateOf(text);
        // What has no letter is a date that is still being typed.
        if (lines.size() == 1 && !date && std::ranges::any_of(text, absl::ascii_isalpha)) {
            return textValue(text);
        }
        values.push_back(
            date && isoDate(*date) == text
                ? OptionValue{.content = OptionValue::Other{.description = phrase("a date or time"), .spelling = text}}
                : textValue(text));
    }
    return listValue(std::move(values));
}

void removeUnknown(TomlText& job, const KeyPath& path, const OptionSpecs& specs, std::string_view kept) {
    const OptionValue table = *job.find(path);
    for (const OptionValue& entry : isTable(table) ? innerValues(table) : std::span<const OptionValue>()) {
        const OptionSpec* spec = findSpec(specs, entry.key);
        if (spec == nullptr && entry.key != kept) {
            job.remove(path / entry.key);
        } else if (spec != nullptr && spec->keys != nullptr && isList(entry)) {
            forEachInner(path / entry.key, entry,
                         [&](const KeyPath& item, const OptionValue&) { removeUnknown(job, item, spec->keys(), {}); });
        }
    }
}

/// A new output is named as its kind suggests, and one that changes its kind changes its extension.
void nameOutput(TomlText& job, const KeyPath& path, const OptionSpec& spec, const OptionSpec* former) {
    const auto extensionOf = [](const OptionSpec& any) {
        return any.look.example.substr(std::min(any.look.example.rfind('.'), any.look.example.size()));
    };
    const std::string present = textOfEntry(*job.find(path.parent()), spec.name);
    if (present.empty() && !spec.look.example.empty()) {
        const std::string_view stem = spec.look.example.substr(0, spec.look.example.size() - extensionOf(spec).size());
        std::string name(spec.look.example);
        for (int number = 2; job.text().find(name) != std::string::npos; ++number) {
            name = concat(stem, '_', number, extensionOf(spec));
        }
        job.set(path, textValue(name));
    } else if (former != nullptr && !extensionOf(*former).empty() && present.ends_with(extensionOf(*former))) {
        job.set(path, textValue(concat(present.substr(0, present.rfind('.')), extensionOf(spec))));
    }
}

} // namespace

std::vector<std::string> linesOf(const OptionValue* value) {
    if (value == nullptr || isSingle(*value)) {
        return value != nullptr ? std::vector{spellingOf(*value)} : std::vector<std::string>();
    }
    std::vector<std::string> lines;
    for (const OptionValue& inner : innerValues(*value)) {
        lines.push_back(isTable(*value) ? concat(inner.key, " = ", lineOf(inner)) : lineOf(inner));
    }
    return lines;
}

std::optional<OptionValue> valueOfLines(std::span<const std::string> lines, OptionType type,
                                        const OptionValue* present) {
    const std::string whole = joined(lines, "\n");
    std::vector<std::string> items(lines.begin(), lines.end());
    // A blank line is no item, unless the list has such an item, as a command may.
    std::erase_if(items, [present](const std::string& line) {
        return trimmed(line).empty() && shownAs(line, present) == nullptr;
    });
    // A tab or a space may be all that a text is.
    if (type == OptionType::Text ? whole.empty() : trimmed(whole).empty()) {
        return std::nullopt;
    }
    switch (type) {
    case OptionType::Boolean:
        return whole == "true" || whole == "false" ? booleanValue(whole == "true") : textValue(whole);
    case OptionType::Integer:
    case OptionType::IntegerOrText:
    case OptionType::Value: return numberOrText(trimmed(whole));
    case OptionType::Duration: return textValue(trimmed(whole));
    case OptionType::TextOrList:
        return items.size() == 1 && (present == nullptr || !isList(*present)) ? textValue(items.front())
                                                                              : textListValue(items);
    case OptionType::TextList: return textListValue(items);
    case OptionType::ValueList: {
        std::vector<OptionValue> values(items.size());
        std::ranges::transform(items, values.begin(), [present](const std::string& item) {
            const OptionValue* old = shownAs(item, present);
            return old != nullptr ? *old : numberOrText(trimmed(item));
        });
        return listValue(std::move(values));
    }
    case OptionType::DatesOrText: return datesOrTextOf(items);
    case OptionType::NamedValues:
    case OptionType::Table: return namedValuesOf(items, present);
    default: return textValue(whole);
    }
}

void setKey(TomlText& job, const KeyPath& key, const OptionSpecs& specs, const std::optional<OptionValue>& value) {
    const KeyPath table = key.parent();
    // Tables at the top of a job are read more easily as sections.
    if (value && table.steps().size() == 1 && job.find(table) == nullptr) {
        job.set(table, tableValue({{key.key(), *value}}), {.asSection = true});
    }
    value ? job.set(key, *value) : job.remove(key);
    for (const OptionSpec& other : specs) {
        if (const OptionValue* present = job.find(table);
            present != nullptr && other.look.onlyIf == key.key() && !applies(other, specs, *present)) {
            job.remove(table / other.name);
        }
    }
    if (const OptionValue* present = job.find(table);
        present != nullptr && !table.key().empty() && innerValues(*present).empty()) {
        job.remove(table);
    }
}

void keepNameInInput(TomlText& job, const KeyPath& column, const std::string& newName, const FileHead& head) {
    const OptionValue* table = job.find(column);
    const std::string name = table != nullptr ? textOfEntry(*table, "name") : "";
    const OptionValue* header = job.find(column.parent().parent() / "header");
    if (name.empty() || comparableName(name) == comparableName(newName) || findEntry(*table, "from") != nullptr ||
        (header != nullptr && areEqual(*header, booleanValue(false)))) {
        return;
    }
    const QRegularExpression word(
        R"((?<!\w))" + QRegularExpression::escape(QString::fromStdString(name).section('.', -1)) + R"((?!\w))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr size_t mostSearched = 100;
    if (std::ranges::any_of(std::span(head.lines).first(std::min(head.lines.size(), mostSearched)),
                            [&word](const std::string& line) { return QString::fromStdString(line).contains(word); })) {
        job.set(column / "from", textValue(name));
    }
}

void setKind(TomlText& job, const KeyPath& table, Meaning meaning, std::string_view kind, const Catalog& catalog) {
    const OptionValue* present = job.find(table);
    const std::optional<KindLook> former =
        findKind(meaning, present != nullptr ? textOfEntry(*present, "type") : "", catalog);
    const std::optional<KindLook> next = findKind(meaning, kind, catalog);
    job.set(table / "type", textValue(kind));
    if (!next) {
        return;
    }
    removeUnknown(job, table, *next->options, "type");
    for (const OptionSpec& spec : *next->options) {
        if (spec.look.meaning == Meaning::OutputFile && spec.required) {
            nameOutput(job, table / spec.name, spec, former ? findSpec(*former->options, spec.name) : nullptr);
        }
    }
}

} // namespace batchdesk
