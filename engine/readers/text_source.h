#pragma once

#include "engine/readers/input_file.h"

#include <memory>

namespace batchdesk {

/// An input as UTF-8, without its byte-order mark. What cannot be decoded arrives as invalid UTF-8.
/// Any number of threads may call it at once.
class TextSource {
public:
    virtual ~TextSource() = default;

    /// Fills `into`, or less of it at the end of the text.
    virtual size_t read(uint64_t offset, std::span<char> into) = 0;
    /// Whether the text is known to end at or before `offset`.
    [[nodiscard]] virtual bool endsBy(uint64_t offset) = 0;
    /// Promises that nothing before `offset` will be read again. Returns how far into the file that is.
    virtual uint64_t release(uint64_t offset) = 0;
};

/// `file` outlives the result. A byte-order mark overrules `encoding`.
std::unique_ptr<TextSource> openText(InputFile& file, const std::string& encoding);

bool isKnownEncoding(const std::string& encoding);

} // namespace batchdesk
