#include "engine/expression/value_index.h"

#include <bit>
#include <cstring>

namespace batchdesk {
namespace {

template <class T>
std::string_view bytesOf(const T& value) {
    if constexpr (std::is_same_v<T, std::string_view>) {
        return value;
    } else {
        return {reinterpret_cast<const char*>(&value), sizeof value};
    }
}

/// Up to seven bytes and their count, read without touching anything outside them.
uint64_t packed(std::string_view text) {
    const size_t size = text.size();
    uint64_t word = uint64_t{size} << 56;
    if (size >= 4) {
        uint32_t head = 0;
        uint32_t tail = 0;
        std::memcpy(&head, text.data(), 4);
        std::memcpy(&tail, text.data() + size - 4, 4);
        word |= head | (uint64_t{tail} << (8 * (size - 4)));
    } else if (size > 0) {
        const auto byte = [text](size_t i) { return uint64_t{static_cast<uint8_t>(text[i])}; };
        word |= byte(0) | (byte(size / 2) << 8) | (byte(size - 1) << 16);
    }
    return word;
}

} // namespace

template <class T>
ValueId ValueIndex::add(T value) {
    values_.append(value);
    return static_cast<ValueId>(values_.size() - 1);
}

template <class T>
ValueId ValueIndex::idOf(T value) {
    constexpr bool isText = std::is_same_v<T, std::string_view>;
    const std::string_view bytes = bytesOf(value);
    uint64_t word = 0;
    if constexpr (sizeof(T) == sizeof word) {
        word = std::bit_cast<uint64_t>(value);
    } else if (bytes.size() < sizeof word) {
        word = packed(bytes);
    } else {
        if (const auto found = byBytes_.find({bytes.data(), bytes.size()}); found != byBytes_.end()) {
            return found->second;
        }
        const std::string_view kept = arena_.keep(bytes);
        if constexpr (isText) {
            value = kept;
        }
        return byBytes_[{kept.data(), kept.size()}] = add(value);
    }
    if (const auto found = byWord_.find(word); found != byWord_.end()) [[likely]] {
        return found->second;
    }
    if constexpr (isText) {
        value = arena_.keep(value);
    }
    return byWord_[word] = add(value);
}

ValueId ValueIndex::nullId() {
    if (!nullId_) {
        nullId_ = static_cast<ValueId>(values_.size());
        values_.appendNull();
    }
    return *nullId_;
}

void ValueIndex::identify(const Column& column, std::span<const Row> rows, std::vector<ValueId>& ids) {
    ids.resize(rows.size());
    withStorage(column.type(), [&]<class T>(T) {
        const std::span<const T> values = column.values<T>();
        for (size_t i = 0; i < rows.size(); ++i) {
            ids[i] = column.isNull(rows[i]) ? nullId() : idOf(values[rows[i]]);
        }
    });
}

} // namespace batchdesk
