#pragma once

#include "engine/data/encoding.h"

#include <cstdint>
#include <vector>

namespace batchdesk {

enum class WidthUnit : uint8_t { Bytes, Characters };

/// Measures UTF-8 text as a fixed-width file does: in characters, or in the bytes of the file's own encoding.
/// One thread uses it at a time.
class Ruler {
public:
    Ruler(WidthUnit unit, const Encoding& encoding);

    /// Whether each byte of `text` is one unit wide.
    [[nodiscard]] bool isOneToOne(std::string_view text) const;
    size_t widthOf(std::string_view text);

    struct Cut {
        size_t bytes = 0;
        /// Less than was asked for if the text is too short, and more if a character lies across the cut.
        size_t width = 0;
    };
    /// The shortest start of `text` that is `width` wide.
    Cut cut(std::string_view text, size_t width);

    /// "20 bytes"
    [[nodiscard]] std::string describe(size_t width) const;

private:
    size_t widthOfCharacter(std::string_view text, size_t& at);

    WidthUnit unit_;
    /// Nothing where UTF-8 itself tells the width.
    std::optional<Encoder> encoder_;
    /// By code point; 0 for one that has not been measured.
    std::vector<uint8_t> known_;
    bool asciiIsOneWide_ = true;
};

} // namespace batchdesk
