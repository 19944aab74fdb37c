#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace batchdesk {

/// Bytes written through a pointer, with one capacity check for many writes and no zeroing on reuse.
class ByteBuffer {
public:
    /// Where to write at most `count` more bytes. Call advanceTo() with where the writing ended.
    [[nodiscard]] char* room(size_t count) {
        if (size_ + count > bytes_.size()) {
            bytes_.resize(std::max(size_ + count, bytes_.size() * 2));
        }
        return bytes_.data() + size_;
    }
    void advanceTo(const char* end) { size_ = static_cast<size_t>(end - bytes_.data()); }

    void append(std::string_view text) { advanceTo(std::ranges::copy(text, room(text.size())).out); }
    void append(char c) {
        *room(1) = c;
        ++size_;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

private:
    std::vector<char> bytes_;
    size_t size_ = 0;
};

} // namespace batchdesk
