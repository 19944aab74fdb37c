#include "engine/readers/text/text_window.h"

#include <algorithm>

namespace batchdesk {

void TextWindow::load(TextSource& source, uint64_t offset, size_t length) {
    // One huge record must not keep its memory for the rest of the run.
    constexpr size_t keptAnyway = size_t{1} << 20;
    if (bytes_.size() > keptAnyway + (2 * length)) {
        bytes_ = std::vector<char>();
    }
    source_ = &source;
    offset_ = offset;
    size_ = 0;
    extension_ = length;
    reachesEnd_ = false;
    readMore(length);
}

void TextWindow::assign(std::string_view text) {
    offset_ = 0;
    size_ = 0;
    std::ranges::copy(text, makeRoom(text.size()));
    size_ = static_cast<uint32_t>(text.size());
    endText();
}

void TextWindow::extend() {
    constexpr size_t longestExtension = size_t{4} << 20;
    readMore(extension_);
    extension_ = std::min(extension_ * 2, longestExtension);
}

char* TextWindow::makeRoom(size_t length) {
    bytes_.resize(std::max(bytes_.size(), padding + size_ + length + 1 + padding));
    bytes_[padding - 1] = '\n';
    return bytes_.data() + padding + size_;
}

void TextWindow::readMore(size_t length) {
    const size_t count = source_->read(offset_ + size_, {makeRoom(length), length});
    size_ += static_cast<uint32_t>(count);
    if (count < length) {
        endText();
    }
}

void TextWindow::endText() {
    reachesEnd_ = true;
    endsMidLine_ = !isLineEnd(bytes_[padding + size_ - 1]);
    if (endsMidLine_) {
        bytes_[padding + size_++] = '\n';
    }
    bytes_[padding + size_] = '\0'; // A stale line feed here would join a final CR.
}

uint32_t countLineEnds(std::string_view text) {
    uint32_t count = text.ends_with('\r') || text.ends_with('\n') ? 1 : 0;
    // Without branches and in single bytes, so that it is vectorised well.
    constexpr size_t mostInAByte = 240;
    for (size_t at = 1; at < text.size();) {
        uint8_t ends = 0;
        for (const size_t end = std::min(text.size(), at + mostInAByte); at < end; ++at) {
            const auto is = [&](size_t place, char c) { return static_cast<uint8_t>(text[place] == c); };
            ends += is(at - 1, '\n') | (is(at - 1, '\r') & (is(at, '\n') ^ 1U));
        }
        count += ends;
    }
    return count;
}

} // namespace batchdesk
