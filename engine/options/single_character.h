#pragma once

#include "engine/options/options.h"

#include <cctype>

namespace batchdesk {

/// An option that is one ASCII sign, as a delimiter or a quote is. Throws OptionError.
inline char singleCharacter(const Options& options, std::string_view name) {
    const std::string text = options.text(name);
    if (text == "\t" || text == "\\t") {
        return '\t';
    }
    const auto c = static_cast<uint8_t>(text.empty() ? 0 : text.front());
    // Digits, letters and these signs occur in numbers and dates, which are written without quotes.
    if (text.size() != 1 || c == 0 || c >= 0x80 || std::isalnum(c) != 0 ||
        text.find_first_of("\r\n.+-:") != std::string::npos) {
        options.refuse(name, R"(must be one sign such as "," ";" "|" or "\t" (a tab), and none of . + - :)");
    }
    return text.front();
}

} // namespace batchdesk
