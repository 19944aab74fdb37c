#include "engine/data/letter_case.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>

#include <string>

namespace batchdesk {

std::string_view inCase(LetterCase wanted, std::string_view text, TextArena& arena) {
    const uint8_t firstLetter = wanted == LetterCase::Upper ? 'a' : 'A';
    const auto changes = [firstLetter](uint8_t c) { return static_cast<uint8_t>(c - firstLetter) < 26; };
    bool hasAsciiToChange = false;
    bool needsTables = false;
    for (const uint8_t c : text) {
        hasAsciiToChange |= changes(c);
        // From U+3000 to U+9FFF and from U+B000 to U+EFFF, which is most of Chinese, Japanese and Korean, no letter
        // has a case.
        needsTables |= c >= 0xC0 && (c < 0xE3 || c == 0xEA || c > 0xEE);
    }
    if (needsTables) {
        std::string result;
        icu::StringByteSink sink(&result);
        UErrorCode status = U_ZERO_ERROR;
        const icu::StringPiece source(text.data(), static_cast<int32_t>(text.size()));
        wanted == LetterCase::Upper ? icu::CaseMap::utf8ToUpper("", 0, source, sink, nullptr, status)
                                    : icu::CaseMap::utf8ToLower("", 0, source, sink, nullptr, status);
        return arena.keep(result);
    }
    if (!hasAsciiToChange) {
        return text;
    }
    const std::span<char> copy = arena.allocate(text.size());
    std::ranges::transform(text, copy.begin(),
                           [changes](uint8_t c) { return static_cast<char>(changes(c) ? c ^ 0x20 : c); });
    return {copy.data(), copy.size()};
}

} // namespace batchdesk
