#pragma once

#include <algorithm>
#include <cstring>
#include <memory_resource>
#include <span>
#include <string_view>

namespace batchdesk {

/// Owns text for columns to view. What it hands out stays in place until clear().
class TextArena {
public:
    [[nodiscard]] std::span<char> allocate(size_t size) {
        size_ += size;
        return {static_cast<char*>(memory_.allocate(std::max<size_t>(size, 1), 1)), size};
    }

    [[nodiscard]] std::string_view keep(std::string_view text) {
        const std::span<char> copy = allocate(text.size());
        std::ranges::copy(text, copy.begin());
        return {copy.data(), copy.size()};
    }

    [[nodiscard]] size_t size() const { return size_; }
    void clear() {
        memory_.release();
        size_ = 0;
    }

private:
    std::pmr::monotonic_buffer_resource memory_;
    size_t size_ = 0;
};

} // namespace batchdesk
