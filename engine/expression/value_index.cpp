#include "engine/expression/value_index.h"

#include <bit>
#include <cstring>

namespace batchdesk {
namespace {

template <class Word>
uint64_t load(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

// These two hold the bytes and their count, and read nothing outside the text.

/// Up to 7 bytes.
uint64_t packedInOneWord(std::string_view text) {
    const size_t size = text.size();
    uint64_t word = uint64_t{size} << 56;
    if (size >= 4) {
        word |= load<uint32_t>(text.data()) | (load<uint32_t>(text.data() + size - 4) << (8 * (size - 4)));
    } else if (size > 0) {
        const auto byte = [text](size_t i) { return uint64_t{static_cast<uint8_t>(text[i])}; };
        word |= byte(0) | (byte(size / 2) << 8) | (byte(size - 1) << 16);
    }
    return word;
}

/// 8 to 15 bytes.
std::pair<uint64_t, uint64_t> packedInTwoWords(std::string_view text) {
    const uint64_t last = load<uint64_t>(text.data() + text.size() - 8);
    return {load<uint64_t>(text.data()), (last & ~uint64_t{0xFF}) | text.size()};
}

} // namespace

template <class T>
decltype(auto) ValueIndex::withKey(T value, const auto& action) {
    if constexpr (std::is_same_v<T, Wide>) {
        return action(byTwoWords_,
                      std::pair(static_cast<uint64_t>(absl::Int128High64(value)), absl::Int128Low64(value)));
    } else if constexpr (!std::is_same_v<T, std::string_view>) {
        return action(byWord_, std::bit_cast<uint64_t>(value));
    } else {
        if (value.size() < 8) {
            return action(byWord_, packedInOneWord(value));
        }
        if (value.size() < 16) {
            return action(byTwoWords_, packedInTwoWords(value));
        }
        return action(byText_, absl::string_view(value.data(), value.size()));
    }
}

template <class T>
ValueId ValueIndex::add(T value) {
    if constexpr (std::is_same_v<T, std::string_view>) {
        value = arena_.keep(value);
    }
    const auto id = static_cast<ValueId>(values_.size());
    values_.append(value);
    withKey(value, [id](auto& table, const auto& key) { table.emplace(key, id); });
    return id;
}

ValueId ValueIndex::nullId() {
    if (!nullId_) {
        nullId_ = static_cast<ValueId>(values_.size());
        values_.appendNull();
    }
    return *nullId_;
}

void ValueIndex::identify(const Column& column, std::span<const Row> rows, std::vector<ValueId>& ids) {
    // A table too large for the cache makes every lookup wait for memory, unless it is asked for in advance.
    constexpr size_t fitsInCache = 20'000;
    constexpr size_t lookAhead = 16;
    ids.resize(rows.size());
    withStorage(column.type(), [&]<class T>(T) {
        const std::span<const T> values = column.values<T>();
        for (size_t i = 0; i < rows.size(); ++i) {
            if (values_.size() > fitsInCache && i + lookAhead < rows.size()) {
                withKey(values[rows[i + lookAhead]], [](auto& table, const auto& key) { table.prefetch(key); });
            }
            const T value = values[rows[i]];
            ids[i] = column.isNull(rows[i]) ? nullId() : withKey(value, [&](auto& table, const auto& key) {
                const auto found = table.find(key);
                return found != table.end() ? found->second : add(value);
            });
        }
    });
}

} // namespace batchdesk
