#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace batchdesk {

using Path = std::filesystem::path;

// All text in the engine is UTF-8. Path's own narrow conversions use the code page on Windows.

inline Path toPath(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline std::string toUtf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// With its links followed, as far as it exists and can be reached.
inline Path resolved(const Path& path) {
    std::error_code unreachable;
    const Path result = std::filesystem::weakly_canonical(path, unreachable);
    return unreachable ? path : result;
}

} // namespace batchdesk
