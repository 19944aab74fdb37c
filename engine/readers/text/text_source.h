#pragma once

#include "engine/data/encoding.h"
#include "engine/readers/text/input_file.h"

#include <memory>
#include <optional>
#include <span>

namespace batchdesk {

/// An input as UTF-8, without its byte-order mark. What cannot be decoded arrives as invalid UTF-8.
/// Any number of threads may call it at once. Failures throw Fault.
class TextSource {
public:
    virtual ~TextSource() = default;
    /// Fills `into`, or less of it at the end of the text. What has been released may give nothing.
    virtual size_t read(uint64_t offset, std::span<char> into) = 0;
    /// The text's size, if it is at most `most`.
    [[nodiscard]] virtual std::optional<uint64_t> sizeUpTo(uint64_t most) = 0;
    /// Promises that nothing before `offset` is needed any more. Returns how far into the file that is.
    virtual uint64_t release(uint64_t offset) = 0;
};

/// Where a line starts in a text.
struct TextPlace {
    uint64_t offset = 0;
    int64_t line = 1;
};

struct OpenedText {
    std::unique_ptr<TextSource> text;
    Encoding encoding;
};

/// `file` outlives the result. A byte-order mark overrules `encoding`. With neither, an XML declaration names it, or
/// else it is UTF-8.
OpenedText openText(InputFile& file, const std::optional<Encoding>& encoding);

/// Up to `count` bytes from `offset` on.
std::string readText(TextSource& text, uint64_t offset, size_t count);

} // namespace batchdesk
