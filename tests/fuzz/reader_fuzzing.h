#pragma once

#include <span>
#include <string_view>

namespace batchdesk::fuzz {

/// Reads `input` as a file in small blocks and in large ones, and aborts unless both give the same. It then puts each
/// skipped record through the form that fixes it. The input's first byte chooses one of `readers`, which are the keys
/// of a [step.read] but for its path.
void fuzzReader(std::span<const std::string_view> readers, std::string_view input);

} // namespace batchdesk::fuzz
