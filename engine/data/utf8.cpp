#include "engine/data/utf8.h"

#include <simdjson.h>

#include <array>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/data/utf8.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace batchdesk::HWY_NAMESPACE { // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// simdjson branches on whether each 64 bytes are ASCII, and in a file with a foreign name here and there that
/// branch is mispredicted so often that it triples the time. It is therefore given only the pieces that are not.
bool validateMixedText(std::string_view text) {
    constexpr size_t piece = 64;
    const hn::CappedTag<int8_t, piece> bytes;
    std::array<char, 8192> kept; // NOLINT(cppcoreguidelines-pro-type-member-init): filled before it is read.
    while (text.size() > kept.size()) {
        // A batch ends after an ASCII byte, so that no character is cut in two.
        size_t length = kept.size();
        while (length > 0 && static_cast<int8_t>(text[length - 1]) < 0) {
            length -= piece;
        }
        if (length == 0) {
            break;
        }
        size_t keptSize = 0;
        bool continues = false;
        for (size_t at = 0; at < length; at += piece) {
            auto any = hn::Zero(bytes);
            for (size_t lane = 0; lane < piece; lane += hn::Lanes(bytes)) {
                const auto loaded = hn::LoadU(bytes, reinterpret_cast<const int8_t*>(text.data()) + at + lane);
                hn::StoreU(loaded, bytes, reinterpret_cast<int8_t*>(kept.data()) + keptSize + lane);
                any = hn::Or(any, loaded);
            }
            const bool ascii = hn::AllFalse(bytes, hn::Lt(any, hn::Zero(bytes)));
            keptSize += piece * (static_cast<size_t>(!ascii) | static_cast<size_t>(continues));
            continues = static_cast<int8_t>(text[at + piece - 1]) < 0;
        }
        if (!simdjson::validate_utf8(kept.data(), keptSize)) {
            return false;
        }
        text.remove_prefix(length);
    }
    return simdjson::validate_utf8(text.data(), text.size());
}

} // namespace
} // namespace batchdesk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace batchdesk {

HWY_EXPORT(validateMixedText);

bool isValidUtf8(std::string_view bytes) {
    return HWY_DYNAMIC_DISPATCH(validateMixedText)(bytes);
}

} // namespace batchdesk
#endif
