#pragma once

#include "engine/readers/tree/frame.h"
#include "engine/system/phrase.h"

#include <optional>
#include <string>

namespace batchdesk::json {

/// How a document holds its records.
struct Shape {
    /// In an array, and not one after the other as in JSON Lines.
    bool isList = false;
    /// How far the first record is indented, if it starts its line.
    std::optional<size_t> indent{};
    /// The first record's first key, with its quotes.
    std::string firstKey{};
};

constexpr std::string_view notAnObject = phrase("The record is not a JSON object, which stands between { and }.");

constexpr bool isSpace(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// Finds the next record by its brackets and quotes. One in which those are wrong ends where the next seems to start.
DocumentFrame frameRecord(const FrameView& view, size_t at, const Shape& shape);

/// See Layout::guessFirstRecord().
std::optional<uint32_t> guessRecord(std::string_view text, uint32_t from, const Shape& shape);

} // namespace batchdesk::json
