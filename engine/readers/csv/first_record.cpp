#include "engine/readers/csv/first_record.h"

#include "engine/readers/text/text_window.h"

#include <algorithm>

namespace batchdesk::csv {
namespace {

constexpr size_t none = std::string_view::npos;

size_t findLineEnd(std::string_view text, size_t from) {
    const auto found = std::find_if(text.begin() + std::min(from, text.size()), text.end(), isLineEnd);
    return found == text.end() ? none : static_cast<size_t>(found - text.begin());
}

/// If the first quote that is not doubled looks like the end of a field, then where it is.
size_t findCloser(std::string_view text, size_t from, Dialect dialect) {
    const auto separates = [&](char c) { return c == dialect.delimiter || isLineEnd(c); };
    for (size_t quote = text.find(dialect.quote, from); quote != none;) {
        const size_t after = text.find_first_not_of(dialect.quote, quote);
        if (after == none) {
            break;
        }
        if ((after - quote) % 2 == 1) {
            const bool mayOpen = text[quote - 1] == dialect.delimiter;
            return separates(text[after]) && !mayOpen ? after - 1 : none;
        }
        quote = text.find(dialect.quote, after);
    }
    return none;
}

} // namespace

std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from, const CsvLayout& layout) {
    for (size_t lineEnd = findLineEnd(text, from - 1); lineEnd != none && lineEnd + 1 < text.size();) {
        const uint32_t start = afterLineEnd(text.data(), static_cast<uint32_t>(lineEnd));
        const std::string_view line = text.substr(start, findLineEnd(text, start) - start);
        const bool plainRecord = layout.width > 2 && line.find(layout.dialect.quote) == none &&
                                 std::ranges::count(line, layout.dialect.delimiter) + 1 == layout.width;
        const size_t closer = plainRecord ? none : findCloser(text, start, layout.dialect);
        if (closer == none) {
            return start;
        }
        lineEnd = findLineEnd(text, closer);
    }
    return std::nullopt;
}

} // namespace batchdesk::csv
