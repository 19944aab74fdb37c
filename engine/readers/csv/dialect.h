#pragma once

#include "engine/data/text_arena.h"

#include <string_view>

namespace batchdesk::csv {

struct Dialect {
    char delimiter = ',';
    char quote = '"';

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

    /// The value that the field stands for. It views the field or, if quotes had to be undoubled, the arena.
    [[nodiscard]] std::string_view cell(std::string_view field, TextArena& arena) const {
        bool quoted = false;
        field = stripped(field, quoted);
        if (!quoted || field.find(quote) == std::string_view::npos) {
            return field;
        }
        const std::span<char> copy = arena.allocate(field.size());
        size_t size = 0;
        for (size_t i = 0; i < field.size(); i += field[i] == quote ? 2 : 1) {
            copy[size++] = field[i];
        }
        return {copy.data(), size};
    }
};

} // namespace batchdesk::csv
