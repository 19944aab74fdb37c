#pragma once

// The commonest spellings, read eight bytes at a time. Each function declines whatever else it meets, and
// parse_value.h then has the last word. Eight bytes past the end of `text` must be readable.

#include "engine/data/date.h"
#include "engine/data/type.h"

#include <bit>
#include <cstring>
#include <string_view>

namespace batchdesk::plain {

static_assert(std::endian::native == std::endian::little);

constexpr size_t wordSize = 8;

constexpr uint64_t inEveryByte(uint8_t byte) {
    return 0x0101010101010101ULL * byte;
}

inline uint64_t loadWord(const char* bytes) {
    uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// One to eight characters as digit values, with zeros before them.
inline uint64_t digitBytes(const char* text, size_t length) {
    return (loadWord(text) ^ inEveryByte('0')) << (8 * (wordSize - length));
}

/// The top bit of each byte that is over 9.
inline uint64_t nonDigits(uint64_t digits) {
    return ((digits + inEveryByte(0x76)) | digits) & inEveryByte(0x80);
}

inline int64_t digitsValue(uint64_t digits) {
    digits = (digits * ((10 << 8) + 1)) >> 8;
    digits = ((digits & 0x00FF00FF00FF00FF) * ((100 << 16) + 1)) >> 16;
    return static_cast<int64_t>(((digits & 0x0000FFFF0000FFFF) * ((10000ULL << 32) + 1)) >> 32);
}

/// Up to 16 characters: digits and, if `WithPoint`, a point with at most `scale` digits after it.
template <bool WithPoint>
inline bool readNumber(std::string_view text, int scale, int64_t& value) {
    const char* const digits = text.data();
    const size_t length = text.size();
    uint64_t low = 0;
    int64_t high = 0;
    if (length - 1 < wordSize) [[likely]] {
        low = digitBytes(digits, length);
    } else if (length - 1 < 2 * wordSize) {
        const uint64_t leading = digitBytes(digits, length - wordSize);
        if (nonDigits(leading) != 0) {
            return false;
        }
        high = digitsValue(leading);
        low = digitBytes(digits + length - wordSize, wordSize);
    } else {
        return false;
    }

    int64_t lowRange = powersOfTen[wordSize];
    int missingPlaces = scale;
    if (WithPoint) {
        if (const uint64_t others = nonDigits(low); others != 0) {
            const int pointBit = std::countr_zero(others) - 7;
            const int places = 7 - (pointBit / 8);
            if (static_cast<uint8_t>(low >> pointBit) != ('.' ^ '0') || places == 0 || places > scale) {
                return false;
            }
            const uint64_t beforePoint = (uint64_t{1} << pointBit) - 1;
            low = ((low & beforePoint) << 8) | (low & (~beforePoint << 8));
            lowRange = powersOfTen[wordSize - 1];
            missingPlaces -= places;
        }
        if (length + static_cast<size_t>(missingPlaces) > decimalDigits) {
            return false;
        }
    }
    if (nonDigits(low) != 0) {
        return false;
    }
    value = ((high * lowRange) + digitsValue(low)) * powersOfTen[static_cast<size_t>(missingPlaces)];
    return true;
}

template <bool WithPoint>
inline bool readSigned(std::string_view text, int scale, int64_t& value) {
    if (*text.data() != '-') [[likely]] {
        return readNumber<WithPoint>(text, scale, value);
    }
    const bool read = readNumber<WithPoint>({text.data() + 1, text.size() - 1}, scale, value);
    value = read ? -value : 0;
    return read;
}

inline bool readInteger(std::string_view text, int64_t& value) {
    return readSigned<false>(text, 0, value);
}

inline bool readDecimal(std::string_view text, int scale, int64_t& value) {
    return readSigned<true>(text, scale, value);
}

/// Reads yyyy-MM-dd. Dates in a file cluster, so the calendar is asked only when the month differs from the last one.
class DateReader {
public:
    bool read(std::string_view text, int64_t& value) {
        if (text.size() != 10 || (loadWord(text.data()) != monthText_ && !enterMonth(text.data()))) {
            return false;
        }
        const auto tens = static_cast<unsigned>(text[8] - '0');
        const auto ones = static_cast<unsigned>(text[9] - '0');
        const unsigned dayIndex = (tens * 10) + ones - 1;
        value = monthStart_ + dayIndex;
        return tens <= 3 && ones <= 9 && dayIndex < monthLength_;
    }

private:
    bool enterMonth(const char* text) {
        const uint64_t digits = loadWord(text) ^ loadWord("0000-00-");
        constexpr uint64_t dashes = 0xFF0000FF00000000;
        if ((nonDigits(digits) | (digits & dashes)) != 0) {
            return false;
        }
        const auto yearAndMonth = static_cast<unsigned>(digitsValue(digits));
        const unsigned year = yearAndMonth / 10000;
        const unsigned month = yearAndMonth % 10000 / 10;
        const std::optional<Date> first = makeDate(year, month, 1);
        if (!first) {
            return false;
        }
        monthText_ = loadWord(text);
        monthStart_ = dayNumber(*first);
        monthLength_ = static_cast<unsigned>(
            (std::chrono::year(static_cast<int>(year)) / std::chrono::month(month) / std::chrono::last).day());
        return true;
    }

    uint64_t monthText_ = 0;
    int64_t monthStart_ = 0;
    unsigned monthLength_ = 0;
};

} // namespace batchdesk::plain
