#include "engine/toml/document.h"

#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QLocale>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace batchdesk {
namespace {

Place placeOf(const toml::source_position& position) {
    return {.line = static_cast<int>(position.line), .column = static_cast<int>(position.column)};
}

OptionValue convert(const toml::node& node) {
    OptionValue value{.place = placeOf(node.source().begin),
                      .begin = placeOf(node.source().begin),
                      .end = placeOf(node.source().end)};
    if (const toml::table* table = node.as_table()) {
        std::vector<OptionValue>& entries = value.content.emplace<OptionValue::Table>().entries;
        for (const auto& [key, child] : *table) {
            entries.push_back(convert(child));
            entries.back().key = key.str();
            entries.back().place = placeOf(key.source().begin);
        }
        std::ranges::sort(entries, {}, &OptionValue::place);
    } else if (const toml::array* array = node.as_array()) {
        std::ranges::transform(*array, std::back_inserter(value.content.emplace<OptionValue::List>().items), convert);
    } else if (const auto* text = node.as_string()) {
        value.content = text->get();
    } else if (const auto* integer = node.as_integer()) {
        value.content = integer->get();
    } else if (const auto* boolean = node.as_boolean()) {
        value.content = boolean->get();
    } else if (const auto* number = node.as_floating_point()) {
        const QString spelling = QString::number(number->get(), 'f', QLocale::FloatingPointShortest);
        value.content =
            OptionValue::Other{.description = phrase("a number with a fraction"),
                               .spelling = (spelling.contains('.') ? spelling : spelling + ".0").toStdString()};
    } else {
        std::ostringstream spelling;
        node.visit([&spelling](const auto& time) { spelling << time; });
        value.content = OptionValue::Other{.description = phrase("a date or time"), .spelling = spelling.str()};
    }
    return value;
}

std::string_view lineAt(std::string_view text, int number) {
    for (; number > 1; --number) {
        const size_t end = text.find('\n');
        text = end == std::string_view::npos ? "" : text.substr(end + 1);
    }
    return text.substr(0, text.find_first_of("\r\n"));
}

std::string_view adviceOn(std::string_view line) {
    if (line.find("“") != std::string_view::npos || line.find("”") != std::string_view::npos) {
        return phrase(" Use straight quotes (\"), not curly ones.");
    }
    if (line.find('\\') != std::string_view::npos) {
        return phrase(" Write paths with forward slashes.");
    }
    return {};
}

} // namespace

OptionValue parseToml(std::string_view text) {
    if (!isValidUtf8(text)) {
        throw OptionError({}, phrase("The file is not UTF-8. Save it as UTF-8."));
    }
    try {
        return convert(toml::parse(text));
    } catch (const toml::parse_error& error) {
        const Place place = placeOf(error.source().begin);
        const std::string_view line = lineAt(text, place.line);
        constexpr size_t shown = 160;
        throw OptionError(place, concat(error.description(), '.', adviceOn(line), "\n    ", excerpt(line, shown)));
    }
}

} // namespace batchdesk
