#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace batchdesk {

bool isValidUtf8(std::string_view bytes);

constexpr bool continuesCharacter(char byte) {
    return (static_cast<uint8_t>(byte) & 0xC0) == 0x80;
}

inline int64_t characterCount(std::string_view text) {
    return std::ssize(text) - std::ranges::count_if(text, continuesCharacter);
}

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

inline bool isAscii(std::string_view text) {
    // With no way out of it, the loop is vectorised.
    uint8_t any = 0;
    for (const char c : text) {
        any |= static_cast<uint8_t>(c);
    }
    return any < 0x80;
}

} // namespace batchdesk
