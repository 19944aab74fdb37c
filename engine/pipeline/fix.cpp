#include "engine/pipeline/fix.h"

#include <xxhash.h>

namespace batchdesk {
namespace {

uint64_t hashOf(const Fix& fix) {
    // No record is empty, so the empty text can stand for a dismissal.
    const std::string_view text = fix.replacement ? std::string_view(*fix.replacement) : "";
    return XXH3_64bits_withSeed(text.data(), text.size(),
                                static_cast<uint64_t>(fix.line) + (static_cast<uint64_t>(fix.before) << 40));
}

} // namespace

void FixDigest::add(const Fix& fix) {
    ++count;
    sum += hashOf(fix);
}

void FixDigest::remove(const Fix& fix) {
    --count;
    sum -= hashOf(fix);
}

} // namespace batchdesk
