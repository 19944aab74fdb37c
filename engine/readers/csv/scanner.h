#pragma once

#include "engine/readers/csv/dialect.h"

#include <cstdint>
#include <vector>

namespace batchdesk::csv {

/// A list of offsets with spare room at its end, which SIMD stores overwrite.
class Offsets {
public:
    [[nodiscard]] uint32_t size() const { return size_; }
    [[nodiscard]] const uint32_t* data() const { return items_.data(); }
    [[nodiscard]] uint32_t operator[](size_t index) const { return items_[index]; }

    /// Where to write at most `count` more. Call advanceTo() with where the writing ended.
    [[nodiscard]] uint32_t* room(size_t count) {
        constexpr size_t spare = 64;
        items_.resize(std::max(items_.size(), size_ + count + spare));
        return items_.data() + size_;
    }
    void advanceTo(const uint32_t* end) { size_ = static_cast<uint32_t>(end - items_.data()); }
    void truncate(uint32_t size) { size_ = size; }
    /// Keeps the memory, unless one huge record has made it far more than a block needs.
    void clear() {
        size_ = 0;
        if (constexpr size_t mostKept = size_t{1} << 20; items_.size() > mostKept) {
            items_ = std::vector<uint32_t>();
        }
    }

private:
    std::vector<uint32_t> items_;
    uint32_t size_ = 0;
};

/// What has been found in a text so far. Of CRLF, only the CR is listed.
struct Scan {
    enum class State : uint8_t {
        Outside,
        InQuotes,
        /// The last byte closed a quoted field, unless another quote follows.
        JustClosed,
        /// Padding has followed a closing quote.
        Closed,
        /// Text has followed a closing quote. The scan ends there.
        Malformed
    };

    /// Delimiters and line ends outside quotes.
    Offsets separators;
    /// Line ends, inside quotes too.
    Offsets lineEnds;
    uint32_t position = 0;
    State state = State::Outside;
    /// It may also be set if there was none.
    bool sawDoubledQuote = false;
};

/// Scans on from scan.position to `limit`, 64 bytes at a time with the best SIMD instructions that the CPU has.
/// The scan must have begun at the start of a line, and the byte before that must be readable.
void scanText(const char* text, uint32_t limit, Dialect dialect, Scan& scan);

} // namespace batchdesk::csv
