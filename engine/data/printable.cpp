#include "engine/data/printable.h"

#include <unicode/utf8.h>

#include <algorithm>

namespace batchdesk {

std::string printable(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; })) {
        return std::string(bytes);
    }
    std::string text;
    text.reserve(bytes.size());
    const auto* const data = reinterpret_cast<const uint8_t*>(bytes.data());
    for (size_t next = 0; next < bytes.size();) {
        const size_t start = next;
        UChar32 c = 0;
        U8_NEXT(data, next, bytes.size(), c); // NOLINT(bugprone-inc-dec-in-conditions)
        if (c == '\t' || (c >= ' ' && c < 0x7F) || c >= 0xA0) {
            text.append(bytes, start, next - start);
        } else if (c == '\n' || c == '\r') {
            text += c == '\n' ? "\\n" : "\\r";
        } else {
            constexpr std::string_view hex = "0123456789ABCDEF";
            for (size_t i = start; i < next; ++i) {
                text += {'\\', 'x', hex[data[i] / 16], hex[data[i] % 16]};
            }
        }
    }
    return text;
}

std::string excerpt(std::string_view bytes, size_t length) {
    if (bytes.size() <= length) {
        return printable(bytes);
    }
    while (length > 0 && U8_IS_TRAIL(bytes[length])) {
        --length;
    }
    return printable(bytes.substr(0, length)) + "…";
}

} // namespace batchdesk
