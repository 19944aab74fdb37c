#pragma once

#include "engine/readers/text/text_source.h"

namespace batchdesk {

/// A stretch of a text in memory, which can be lengthened to reach the end of a record.
///
/// A line feed stands before it, the text's last line always has a line end, and `padding` bytes after it are
/// readable. Parsers therefore need no checks at the edges.
class TextWindow {
public:
    static constexpr size_t padding = 64;

    /// `source` outlives the window's use.
    void load(TextSource& source, uint64_t offset, size_t length);
    /// Makes `text` the whole text.
    void assign(std::string_view text);
    /// Reads on. data() may move; offsets into it stay valid.
    void extend();

    [[nodiscard]] const char* data() const { return bytes_.data() + padding; }
    [[nodiscard]] uint32_t size() const { return size_; }
    [[nodiscard]] std::string_view view() const { return {data(), size_}; }
    /// Where data() starts in the text.
    [[nodiscard]] uint64_t offset() const { return offset_; }
    [[nodiscard]] bool reachesEnd() const { return reachesEnd_; }
    /// Whether the text itself ends in the middle of a line.
    [[nodiscard]] bool endsMidLine() const { return endsMidLine_; }

private:
    [[nodiscard]] char* makeRoom(size_t length);
    void readMore(size_t length);
    void endText();

    TextSource* source_ = nullptr;
    std::vector<char> bytes_;
    uint64_t offset_ = 0;
    uint32_t size_ = 0;
    size_t extension_ = 0;
    bool reachesEnd_ = false;
    bool endsMidLine_ = false;
};

constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

/// Where the line after the line end at `end` starts. CRLF is one line end.
inline uint32_t afterLineEnd(const char* text, uint32_t end) {
    return end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
}

/// `text` does not end between a CR and its LF.
uint32_t countLineEnds(std::string_view text);

} // namespace batchdesk
