#pragma once

#include "engine/system/concat.h"

#include <stdexcept>

namespace batchdesk {

/// English words with the holes %1, %2 and so on, in that order. Another number of holes does not compile.
template <size_t Holes>
struct PhrasePattern {
    consteval PhrasePattern(const char* literal) : text(literal) { // NOLINT(google-explicit-constructor)
        size_t found = 0;
        for (size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '%' && (at + 1 == text.size() || text[at + 1] != static_cast<char>('0' + ++found))) {
                throw std::logic_error("The holes are out of order.");
            }
        }
        if (found != Holes) {
            throw std::logic_error("The holes and the parts differ in number.");
        }
    }

    std::string_view text;
};

/// Words for users. They stay English in history, logs and on the command line, whoever ran the job. The window
/// recognises them by their pattern, which `./dev translations` collects, and shows them in its own language.
template <class... Parts>
std::string phrase(PhrasePattern<sizeof...(Parts)> pattern, const Parts&... parts) {
    std::string text;
    std::string_view rest = pattern.text;
    const auto fill = [&](const auto& part) {
        const size_t hole = rest.find('%');
        text += rest.substr(0, hole);
        appendPart(text, part);
        rest.remove_prefix(hole + 2);
    };
    (fill(parts), ...);
    text += rest;
    return text;
}

constexpr const char* phrase(const char* words) {
    return words;
}

/// "1 field", "2 fields". A noun that is written out is collected as a phrase is.
std::string counted(std::integral auto count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

} // namespace batchdesk
