#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace batchdesk {

/// Joins text, characters and whole numbers. It stands in for std::format, which g++ 12 lacks.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto add = [&text]<class Part>(const Part& part) {
        if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (add(parts), ...);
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

/// "1 field", "2 fields".
std::string counted(std::integral auto count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

} // namespace batchdesk
