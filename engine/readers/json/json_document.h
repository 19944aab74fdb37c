#pragma once

// What a document has before and after its records. Both stream, and throw Fault.

#include "engine/readers/file/layout.h"
#include "engine/readers/json/json_framing.h"

#include <span>

namespace batchdesk::json {

struct Opening {
    /// Of the first record, or of what stands in its place.
    TextPlace start;
    Shape shape;
};

/// `path` leads to the array of records. If it is empty, the document is that array, or JSON Lines.
Opening openDocument(const FileOpening& opening, std::span<const std::string> path);

/// The keys that lead to the document's first array of objects; empty if there is none near its start.
std::vector<std::string> guessPath(const FileOpening& opening);

/// `end` is at the bracket that closes the records.
void closeDocument(TextSource& text, const std::string& file, TextPlace end, std::span<const std::string> path);

} // namespace batchdesk::json
