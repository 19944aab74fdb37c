#pragma once

#include "engine/data/ruler.h"
#include "engine/options/option_value.h"
#include "engine/system/path.h"

namespace batchdesk {

/// The first lines of a file, as a reader would see them.
struct FileHead {
    static constexpr size_t mostBytes = size_t{256} * 1024;

    /// Decoded. What could not be is invalid UTF-8.
    std::vector<std::string> lines{};
    Encoding encoding{};
    /// Whether the file has no more.
    bool isWhole = true;

    /// `reader` may have an `encoding`. Throws Fault.
    static FileHead read(const Path& root, const std::string& file, const OptionValue& reader);
    [[nodiscard]] bool isValidText() const;
    /// It is text, but not in that encoding.
    [[nodiscard]] bool needsOtherEncoding() const;
};

/// Nothing unless the reader has one that is known.
std::optional<Encoding> encodingIn(const OptionValue& reader);

} // namespace batchdesk
