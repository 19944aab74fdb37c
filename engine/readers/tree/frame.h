#pragma once

#include <cstdint>
#include <string_view>

namespace batchdesk {

/// What a document has next.
struct DocumentFrame {
    enum class Kind : uint8_t {
        Record,
        /// A record whose end had to be guessed.
        Malformed,
        /// The stretch or the text is over.
        Stop,
        /// There are no more records.
        Last,
        NeedsMore,
        TooDeep,
        CutShort
    };

    Kind kind = Kind::Stop;
    size_t begin = 0;
    size_t end = 0;
    /// A sentence, if it is malformed.
    std::string_view flaw{};
};

/// A piece of a document.
struct FrameView {
    /// That of a TextWindow, with its padding and its last line end.
    std::string_view text;
    /// Records that start here or later are another's.
    size_t stop = 0;
    bool reachesEnd = false;
    bool endsMidLine = false;
    /// See Stretch.
    bool standsAlone = false;

    /// The frame of a malformed record, without the space at its end.
    [[nodiscard]] DocumentFrame malformed(size_t begin, size_t end, std::string_view flaw) const {
        const size_t last = text.find_last_not_of(" \t\r\n", end - 1);
        return {.kind = DocumentFrame::Kind::Malformed, .begin = begin, .end = last + 1, .flaw = flaw};
    }
};

} // namespace batchdesk
