#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace batchdesk {

/// Writes text as a CSV field, with quotes only where it needs them to be read back the same.
class CsvQuoting {
public:
    explicit CsvQuoting(char delimiter, char quote = '"') : quote_(quote) {
        for (const char c : {delimiter, quote, '\r', '\n'}) {
            needsQuotes_[static_cast<uint8_t>(c)] = 1;
        }
    }

    /// The same, but so that a spreadsheet takes no text for a formula. It may split at any of the usual delimiters,
    /// and what follows one must not become a cell of its own.
    static CsvQuoting forSpreadsheet(char delimiter) {
        CsvQuoting quoting(delimiter);
        quoting.needsQuotes_[','] = quoting.needsQuotes_[';'] = quoting.needsQuotes_['\t'] = 1;
        quoting.guardsFormulas_ = true;
        return quoting;
    }

    static size_t roomFor(std::string_view text) { return (2 * text.size()) + 3; }

    /// `out` has roomFor(text). Returns the end.
    char* write(std::string_view text, char* out) const {
        if (guardsFormulas_ && looksLikeFormula(text)) [[unlikely]] {
            return write('\'' + std::string(text), out);
        }
        const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
        uint8_t special = 0;
        for (size_t i = 0; i < text.size(); ++i) {
            out[i] = text[i];
            special |= needsQuotes_[static_cast<uint8_t>(text[i])];
        }
        // Readers drop the space around a value that has no quotes.
        if (special == 0 && (text.empty() || !(isSpace(text.front()) || isSpace(text.back())))) {
            return out + text.size();
        }
        const char quote = quote_;
        *out++ = quote;
        for (const char c : text) {
            out = std::fill_n(out, c == quote ? 2 : 1, c);
        }
        *out++ = quote;
        return out;
    }

    [[nodiscard]] std::string field(std::string_view text) const {
        std::string result(roomFor(text), '\0');
        result.resize(static_cast<size_t>(write(text, result.data()) - result.data()));
        return result;
    }

private:
    static bool looksLikeFormula(std::string_view text) {
        return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()), 1).find_first_of("=+-@") == 0;
    }

    char quote_;
    bool guardsFormulas_ = false;
    std::array<uint8_t, 256> needsQuotes_{};
};

} // namespace batchdesk
