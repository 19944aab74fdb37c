#include "engine/data/ruler.h"

#include "engine/data/utf8.h"
#include "engine/system/phrase.h"

#include <unicode/utf8.h>

namespace batchdesk {

Ruler::Ruler(WidthUnit unit, const Encoding& encoding) : unit_(unit) {
    if (unit == WidthUnit::Bytes && !encoding.isUtf8()) {
        asciiIsOneWide_ = encoder_.emplace(encoding).sizeOf("a") == 1;
    }
}

bool Ruler::isOneToOne(std::string_view text) const {
    return (unit_ == WidthUnit::Bytes && !encoder_) || (asciiIsOneWide_ && isAscii(text));
}

size_t Ruler::widthOf(std::string_view text) {
    return cut(text, SIZE_MAX).width;
}

Ruler::Cut Ruler::cut(std::string_view text, size_t width) {
    Cut cut;
    while (cut.width < width && cut.bytes < text.size()) {
        cut.width += widthOfCharacter(text, cut.bytes);
    }
    return cut;
}

std::string Ruler::describe(size_t width) const {
    return unit_ == WidthUnit::Bytes ? counted(width, "byte") : counted(width, "character");
}

size_t Ruler::widthOfCharacter(std::string_view text, size_t& at) {
    if (asciiIsOneWide_ && static_cast<uint8_t>(text[at]) < 0x80) {
        ++at;
        return 1;
    }
    const std::string_view rest = text.substr(at, 4);
    size_t size = 0;
    UChar32 character = 0;
    const char* const bytes = rest.data();
    U8_NEXT(bytes, size, rest.size(), character); // NOLINT(bugprone-inc-dec-in-conditions)
    at += size;
    if (!encoder_ || character < 0) {
        return unit_ == WidthUnit::Bytes ? size : 1;
    }
    const auto index = static_cast<size_t>(character);
    known_.resize(std::max(known_.size(), index + 1));
    if (known_[index] == 0) {
        known_[index] = static_cast<uint8_t>(encoder_->sizeOf(rest.substr(0, size)).value_or(size));
    }
    return known_[index];
}

} // namespace batchdesk
