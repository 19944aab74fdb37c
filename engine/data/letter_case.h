#pragma once

#include "engine/data/text_arena.h"

namespace batchdesk {

enum class LetterCase : uint8_t { Upper, Lower };

/// By Unicode's rules for no language in particular. The result is `text` itself, or is kept in `arena`.
std::string_view inCase(LetterCase wanted, std::string_view text, TextArena& arena);

} // namespace batchdesk
