#pragma once

#include "engine/data/text_arena.h"
#include "engine/system/phrase.h"

#include <string>
#include <string_view>

namespace batchdesk::csv {

struct Dialect {
    char delimiter = ',';
    char quote = '"';
    /// 0 for none.
    char escape = 0;

    /// For a file of one column. No text has this control character.
    static constexpr char noDelimiter = '\x1F';

    /// phrase("commas"), or the sign itself.
    [[nodiscard]] std::string delimiterName() const {
        switch (delimiter) {
        case ',': return phrase("commas");
        case ';': return phrase("semicolons");
        case '\t': return phrase("tabs");
        default: return {'"', delimiter, '"'};
        }
    }

    /// Whether an escape stands before the byte, which a line end precedes at some distance.
    [[nodiscard]] bool isEscaped(const char* at) const {
        bool escaped = false;
        while (escape != 0 && *--at == escape) {
            escaped = !escaped;
        }
        return escaped;
    }

    /// Space that means nothing around a value.
    [[nodiscard]] bool isPadding(char c) const { return (c == ' ' || c == '\t') && c != delimiter; }

    /// The text between two separators of a well-formed record, without its padding and quotes.
    /// Quotes inside it are still doubled.
    [[nodiscard]] std::string_view stripped(std::string_view field, bool& quoted) const {
        while (!field.empty() && isPadding(field.front())) {
            field.remove_prefix(1);
        }
        while (!field.empty() && isPadding(field.back())) {
            field.remove_suffix(1);
        }
        quoted = field.starts_with(quote);
        return quoted ? field.substr(1, field.size() - 2) : field;
    }

    [[nodiscard]] bool isEmpty(std::string_view field) const {
        bool quoted = false;
        return stripped(field, quoted).empty();
    }

    /// The value that the field stands for. It views the field or, if quotes or escapes had to be taken out, the arena.
    [[nodiscard]] std::string_view cell(std::string_view field, TextArena& arena) const {
        bool quoted = false;
        field = stripped(field, quoted);
        if ((!quoted || field.find(quote) == std::string_view::npos) &&
            (escape == 0 || field.find(escape) == std::string_view::npos)) {
            return field;
        }
        const std::span<char> copy = arena.allocate(field.size());
        size_t size = 0;
        for (size_t i = 0; i < field.size(); ++i) {
            const char next = i + 1 < field.size() ? field[i + 1] : '\n';
            const bool escapes =
                field[i] == escape && escape != 0 && (next == quote || next == delimiter || next == escape);
            i += escapes || (quoted && field[i] == quote && next == quote) ? 1 : 0;
            copy[size++] = field[i];
        }
        return {copy.data(), size};
    }
};

} // namespace batchdesk::csv
