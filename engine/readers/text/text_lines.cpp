#include "engine/readers/text/text_lines.h"

#include "engine/readers/text/text_window.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// `at` has a byte before it. The LF of a CRLF is not a line end of its own.
bool endsLine(const char* at) {
    return (static_cast<unsigned>(at[0] == '\r') |
            (static_cast<unsigned>(at[0] == '\n') & static_cast<unsigned>(at[-1] != '\r'))) != 0;
}

} // namespace

std::vector<std::string> readLines(TextSource& text, int64_t first, size_t count, size_t longest,
                                   const StopFlag& stop) {
    constexpr size_t blockSize = size_t{128} * 1024;
    std::vector<char> buffer(1 + blockSize);
    char* const block = buffer.data() + 1;
    std::vector<std::string> lines;
    std::string current;
    int64_t line = 1;
    for (uint64_t offset = 0; !stop.raised(); offset += blockSize) {
        buffer.front() = buffer.back();
        const size_t size = text.read(offset, {block, blockSize});
        text.release(offset);
        uint32_t ends = 0;
        for (size_t i = 0; i < size; ++i) {
            ends += endsLine(block + i) ? 1 : 0;
        }
        const bool passOver = line + ends < first;
        line += passOver ? ends : 0;
        for (size_t i = 0; !passOver && i < size && lines.size() < count; ++i) {
            if (endsLine(block + i) && line++ >= first) {
                lines.push_back(std::exchange(current, {}));
            } else if (line >= first && !isLineEnd(block[i]) && current.size() < longest) {
                current += block[i];
            }
        }
        if (size < blockSize || lines.size() == count) {
            break;
        }
    }
    if (!current.empty()) {
        lines.push_back(current);
    }
    return lines;
}

} // namespace batchdesk
