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

/// With forward slashes.
std::string toUtf8(const Path& path);

// MinGW's library takes a network share, //server/share, for a folder of the current drive. These do not, and so stand
// in for operator/, lexically_normal, absolute and weakly_canonical wherever the path is a user's.

/// `path` itself if it is absolute.
Path pathIn(const Path& folder, const Path& path);
Path normalised(const Path& path);
Path absolutePath(const Path& path);
/// For comparing as Windows, macOS and most shares do.
Path caseFolded(const Path& path);
/// With its links followed, as far as it exists and can be reached.
Path resolved(const Path& path);

} // namespace batchdesk
