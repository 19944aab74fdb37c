#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace batchdesk {

template <class Part>
void appendPart(std::string& text, const Part& part) {
    if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
        text += std::to_string(part);
    } else {
        text += part;
    }
}

/// Joins text, characters and whole numbers. It stands in for std::format, which g++ 12 lacks. Words for users are
/// put together with phrase() instead.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (appendPart(text, parts), ...);
    return text;
}

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator = ", ") {
    std::string result;
    std::string_view before;
    for (const auto& text : texts) {
        result.append(before).append(text);
        before = separator;
    }
    return result;
}

} // namespace batchdesk
