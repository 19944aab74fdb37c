#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace batchdesk {

enum class TypeKind : uint8_t { Text, Integer, Decimal, Float, Date, DateTime, Boolean };

/// As job files spell them, in the order of TypeKind.
constexpr std::array<std::string_view, 7> typeNames = {"text", "integer",  "decimal", "float",
                                                       "date", "datetime", "boolean"};

constexpr int decimalDigits = 18;
/// A wide number has at most this many, so that adding two never overflows.
constexpr int wideDigits = 2 * decimalDigits;
/// Of a wide decimal.
constexpr int mostPlaces = 24;

struct Type {
    TypeKind kind = TypeKind::Text;
    /// A decimal is held as its value times 10^scale.
    int scale = 0;
    /// An integer or decimal held in 128 bits, as sums are.
    bool wide = false;

    [[nodiscard]] constexpr bool isExactNumber() const {
        return kind == TypeKind::Integer || kind == TypeKind::Decimal;
    }
    [[nodiscard]] constexpr bool isNumber() const { return isExactNumber() || kind == TypeKind::Float; }
    [[nodiscard]] constexpr bool isMoment() const { return kind == TypeKind::Date || kind == TypeKind::DateTime; }
    [[nodiscard]] constexpr std::string_view name() const { return typeNames.at(static_cast<size_t>(kind)); }

    bool operator==(const Type&) const = default;
};

constexpr std::array<int64_t, decimalDigits + 1> powersOfTen = [] {
    std::array<int64_t, decimalDigits + 1> powers{1};
    for (size_t i = 1; i < powers.size(); ++i) {
        powers[i] = powers[i - 1] * 10;
    }
    return powers;
}();

} // namespace batchdesk
