#include "engine/toml/spelling.h"

#include "engine/options/options.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace batchdesk {
namespace {

/// TOML has JSON's escapes, and wants one for DEL as well.
std::string escaped(std::string_view text) {
    return absl::StrReplaceAll(jsonEscaped(text), {{"\x7F", "\\u007F"}});
}

std::string spellKey(const std::string& key) {
    const auto isBare = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-'; };
    return !key.empty() && std::ranges::all_of(key, isBare) ? key : concat('"', escaped(key), '"');
}

std::string spellText(const std::string& text, std::string_view like) {
    const bool canBeLiteral =
        std::ranges::none_of(text, [](char c) { return c == '\'' || absl::ascii_iscntrl(static_cast<uint8_t>(c)); });
    if (canBeLiteral && (like.starts_with('\'') || text.find_first_of("\"\\") != std::string::npos)) {
        return concat('\'', text, '\'');
    }
    std::vector<std::string> lines = absl::StrSplit(text, '\n');
    std::ranges::transform(lines, lines.begin(), escaped);
    return lines.size() == 1 ? concat('"', lines.front(), '"') : concat("\"\"\"\n", joined(lines, "\n"), R"(""")");
}

} // namespace

std::string spellKeys(const KeyPath& path, size_t from) {
    std::vector<std::string> keys;
    for (const KeyPath::Step& step : std::span(path.steps()).subspan(from)) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            keys.push_back(spellKey(*key));
        }
    }
    return joined(keys, ".");
}

std::string spellValue(const OptionValue& value, std::string_view like) {
    if (isSingle(value)) {
        const auto* text = std::get_if<std::string>(&value.content);
        return text != nullptr ? spellText(*text, like) : spellingOf(value);
    }
    std::vector<std::string> parts;
    for (const OptionValue& inner : innerValues(value)) {
        parts.push_back(concat(isTable(value) ? spellKey(inner.key) + " = " : "", spellValue(inner)));
    }
    if (isTable(value)) {
        return parts.empty() ? "{}" : concat("{ ", joined(parts), " }");
    }
    constexpr size_t longestInOneLine = 100;
    const bool fitsOneLine =
        joined(parts).size() <= longestInOneLine && std::ranges::all_of(innerValues(value), isSingle);
    return fitsOneLine ? concat('[', joined(parts), ']') : concat("[\n  ", joined(parts, ",\n  "), ",\n]");
}

std::string spellSection(const KeyPath& path, const OptionValue& table) {
    std::string text = path.position() ? concat("[[", spellKeys(path), "]]\n") : concat('[', spellKeys(path), "]\n");
    for (const OptionValue& entry : innerValues(table)) {
        text += concat(spellKey(entry.key), " = ", spellValue(entry), '\n');
    }
    return text;
}

} // namespace batchdesk
