#pragma once

// Between types. What cannot be asked for throws Mismatch; a value that does not fit fails its row.

#include "engine/expression/kernel.h"
#include "engine/system/phrase.h"

namespace batchdesk {

constexpr const char* tooLarge = phrase("the number is too large");

/// Calls `action` with a value of the C++ type that holds an exact number.
Formula withExactStorage(Type type, const auto& action) {
    return type.wide ? action(Wide{}) : action(int64_t{});
}

Wide widePowerOfTen(int exponent);
/// Half goes away from zero.
Wide roundedQuotient(Wide dividend, Wide divisor);
/// These fail the cell if the number is too large.
Wide checkedProduct(const Cell& cell, Wide a, Wide b);
template <class T>
T narrowed(const Cell& cell, Wide value) {
    if constexpr (std::is_same_v<T, Wide>) {
        static const Wide limit = widePowerOfTen(wideDigits);
        return value < limit && value > -limit ? value : cell.fail<T>(tooLarge);
    } else {
        return value == static_cast<T>(value) ? static_cast<T>(value) : cell.fail<T>(tooLarge);
    }
}
double finite(const Cell& cell, double value);

enum class Rounding : uint8_t { Nearest, Down, Up, TowardsZero };

/// `value` times `unit`, as a whole number. It goes by how the float is written, so 1.005 is 101 hundredths.
double roundedUnits(Rounding rounding, double value, double unit);

/// Its type follows from its spelling: 12, 1.50 or 1e3.
Formula numberConstant(std::string_view text);
Formula integerConstant(int64_t value);

/// What `cast` does.
Formula convert(const Formula& value, Type type);

// What happens unasked, which loses nothing.
/// Gives them one type, such as a decimal for an integer and a decimal.
std::vector<Formula> unify(Arguments values);
Formula asNumber(const Formula& value);
/// A date stays one, and so does a datetime.
Formula asMoment(const Formula& value);
Formula as(const Formula& value, Type type);

/// A number of decimal places, which must be written out as it decides a type.
int writtenPlaces(const Formula& value, int least = -decimalDigits);

} // namespace batchdesk
