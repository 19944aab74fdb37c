#pragma once

// The commonest spellings, read eight bytes at a time. Each function declines whatever else it meets, and
// spelling.h then has the last word. Eight bytes past the end of `text` must be readable.

#include "engine/data/date.h"
#include "engine/data/date_spelling.h"
#include "engine/data/type.h"

#include <algorithm>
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

/// Up to 16 characters: digits and, if `WithPoint`, the decimal `mark` with at most `scale` digits after it.
template <bool WithPoint>
inline bool readNumber(std::string_view text, int scale, char mark, int64_t& value) {
    const char* const digits = text.data();
    const size_t length = text.size();
    uint64_t low = 0;
    int64_t high = 0;
    if (length - 1 < wordSize) [[likely]] {
        low = digitBytes(digits, length);
        if (!WithPoint) {
            value = digitsValue(low);
            return nonDigits(low) == 0;
        }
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
            if (static_cast<uint8_t>(low >> pointBit) != (mark ^ '0') || places == 0 || places > scale) {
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
inline bool readSigned(std::string_view text, int scale, char mark, int64_t& value) {
    if (*text.data() != '-') [[likely]] {
        return readNumber<WithPoint>(text, scale, mark, value);
    }
    const bool read = readNumber<WithPoint>({text.data() + 1, text.size() - 1}, scale, mark, value);
    value = read ? -value : 0;
    return read;
}

inline bool readInteger(std::string_view text, int64_t& value) {
    return readSigned<false>(text, 0, '.', value);
}

inline bool readDecimal(std::string_view text, int scale, char mark, int64_t& value) {
    return readSigned<true>(text, scale, mark, value);
}

/// Reads ten characters in that order, such as yyyy-MM-dd or dd.MM.yyyy. Dates in a file cluster, so the calendar is
/// asked only when the month differs from the last one.
template <DateOrder Order>
class DateReader {
public:
    explicit DateReader(std::string_view separators) : separators_(separators) {}

    bool read(std::string_view text, int64_t& value) {
        if (text.size() != 10 || (monthOf(text.data()) != monthText_ && !enterMonth(monthOf(text.data())))) {
            return false;
        }
        constexpr size_t dayAt = std::array{8, 0, 3}[static_cast<size_t>(Order)];
        const auto tens = static_cast<unsigned>(text[dayAt] - '0');
        const auto ones = static_cast<unsigned>(text[dayAt + 1] - '0');
        const unsigned dayIndex = (tens * 10) + ones - 1;
        value = monthStart_ + dayIndex;
        return tens <= 3 && ones <= 9 && dayIndex < monthLength_;
    }

private:
    /// All but the day, as yyyy-MM-.
    static uint64_t monthOf(const char* text) {
        if (Order == DateOrder::YearFirst) {
            return loadWord(text);
        }
        const uint64_t turned = std::rotl(loadWord(text + 2), 32);
        constexpr uint64_t month = 0x00FFFF0000000000;
        return Order == DateOrder::DayFirst ? turned : (turned & ~month) | ((loadWord(text) << 40) & month);
    }

    bool enterMonth(uint64_t text) {
        constexpr uint64_t separators = 0xFF0000FF00000000;
        const uint64_t digits = (text ^ inEveryByte('0')) & ~separators;
        const auto separator = static_cast<char>(text >> 32);
        if (nonDigits(digits) != 0 || separator != static_cast<char>(text >> 56) ||
            std::ranges::find(separators_, separator) == separators_.end()) {
            return false;
        }
        const auto yearAndMonth = static_cast<unsigned>(digitsValue(digits));
        const unsigned year = yearAndMonth / 10000;
        const unsigned month = yearAndMonth % 10000 / 10;
        const std::optional<Date> first = makeDate(year, month, 1);
        if (!first) {
            return false;
        }
        monthText_ = text;
        monthStart_ = dayNumber(*first);
        monthLength_ = static_cast<unsigned>(
            (std::chrono::year(static_cast<int>(year)) / std::chrono::month(month) / std::chrono::last).day());
        return true;
    }

    std::string_view separators_;
    uint64_t monthText_ = 0;
    int64_t monthStart_ = 0;
    unsigned monthLength_ = 0;
};

} // namespace batchdesk::plain
