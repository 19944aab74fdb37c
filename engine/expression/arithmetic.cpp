#include "engine/expression/conversion.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>
#include <cmath>

namespace batchdesk {
namespace {

constexpr const char* byZero = phrase("it divides by zero");

Type wideDecimal(int scale) {
    if (scale > mostPlaces) {
        throw Mismatch(
            phrase("The result would have more than %1 decimal places. Use round(…) on a part.", mostPlaces));
    }
    return {.kind = TypeKind::Decimal, .scale = scale, .wide = true};
}

Formula widened(const Formula& exact) {
    return convert(exact, wideDecimal(exact.type().scale));
}

/// `exact` takes two Wide and `inexact` two doubles, each after the cell.
Formula combine(Arguments arguments, auto exact, auto inexact) {
    const std::vector<Formula> both = unify(std::array{asNumber(arguments[0]), asNumber(arguments[1])});
    const Type type = both[0].type();
    if (type == floatType) {
        return mapValues<double, double>(type, {both[0], both[1]}, [inexact](const Cell& cell, double a, double b) {
            return finite(cell, inexact(cell, a, b));
        });
    }
    return withExactStorage(type, [&]<class T>(T) {
        return mapValues<T, T>(type, {both[0], both[1]}, [exact](const Cell& cell, T a, T b) {
            return narrowed<T>(cell, exact(cell, Wide(a), Wide(b)));
        });
    });
}

bool involvesDecimals(const Formula& a, const Formula& b) {
    return a.type().isExactNumber() && b.type().isExactNumber() &&
           (a.type().kind == TypeKind::Decimal || b.type().kind == TypeKind::Decimal);
}

Formula add(Arguments arguments) {
    const auto plus = [](const Cell&, auto a, auto b) { return a + b; };
    return std::ranges::any_of(arguments, &Type::isMoment, &Formula::type) ? shiftDate(arguments[0], arguments[1], 1)
                                                                           : combine(arguments, plus, plus);
}

Formula subtract(Arguments arguments) {
    const auto minus = [](const Cell&, auto a, auto b) { return a - b; };
    return std::ranges::any_of(arguments, &Type::isMoment, &Formula::type) ? shiftDate(arguments[0], arguments[1], -1)
                                                                           : combine(arguments, minus, minus);
}

Formula negate(Arguments arguments) {
    const Formula number = asNumber(arguments[0]);
    if (const std::optional<std::string>& text = number.spelling(); text && number.type().isExactNumber()) {
        return numberConstant(text->starts_with('-') ? text->substr(1) : concat('-', *text));
    }
    return subtract(std::array{convert(integerConstant(0), number.type()), number});
}

Formula multiply(Arguments arguments) {
    const Formula a = asNumber(arguments[0]);
    const Formula b = asNumber(arguments[1]);
    if (!involvesDecimals(a, b)) {
        return combine(arguments, checkedProduct, [](const Cell&, double x, double y) { return x * y; });
    }
    return mapValues<Wide, Wide>(
        wideDecimal(a.type().scale + b.type().scale), {widened(a), widened(b)},
        [](const Cell& cell, Wide x, Wide y) { return narrowed<Wide>(cell, checkedProduct(cell, x, y)); });
}

Formula divide(Arguments arguments) {
    const Formula a = asNumber(arguments[0]);
    const Formula b = asNumber(arguments[1]);
    if (involvesDecimals(a, b)) {
        const int scale = std::max(a.type().scale, b.type().scale);
        return divideExactly(a, b, std::max(scale, std::clamp(scale + 4, 6, 12)));
    }
    const auto quotient = []<class T>(const Cell& cell, T x, T y) { return y == 0 ? cell.fail<T>(byZero) : x / y; };
    return combine(arguments, quotient, quotient);
}

Formula remainder(Arguments arguments) {
    return combine(
        arguments, [](const Cell& cell, Wide a, Wide b) { return b == 0 ? cell.fail<Wide>(byZero) : a % b; },
        [](const Cell& cell, double a, double b) { return b == 0 ? cell.fail<double>(byZero) : std::fmod(a, b); });
}

Formula absolute(Arguments arguments) {
    const Formula number = asNumber(arguments[0]);
    const auto size = [](const Cell&, auto a, auto) { return a < 0 ? -a : a; };
    return combine(std::array{number, convert(integerConstant(0), number.type())}, size, size);
}

Formula sign(Arguments arguments) {
    return mapValues<double>(integerType, {convert(asNumber(arguments[0]), floatType)}, [](const Cell&, double number) {
        return static_cast<int64_t>(number > 0) - static_cast<int64_t>(number < 0);
    });
}

Wide quotientBy(Rounding rounding, Wide number, Wide unit) {
    switch (rounding) {
    case Rounding::Nearest: return roundedQuotient(number, unit);
    case Rounding::Down: return (number < 0 ? number - unit + 1 : number) / unit;
    case Rounding::Up: return (number > 0 ? number + unit - 1 : number) / unit;
    case Rounding::TowardsZero: break;
    }
    return number / unit;
}

Formula roundBy(Rounding rounding, Arguments arguments) {
    const Formula number = asNumber(arguments[0]);
    const Type from = number.type();
    const int places = arguments.size() > 1 ? writtenPlaces(arguments[1]) : 0;
    if (from == floatType) {
        return mapValues<double>(
            from, {number}, [rounding, places, unit = std::pow(10.0, std::abs(places))](const Cell& cell, double x) {
                return finite(cell, places < 0 ? roundedUnits(rounding, x / unit, 1) * unit
                                               : roundedUnits(rounding, x, unit) / unit);
            });
    }
    if (places >= from.scale) {
        return places == from.scale || from.kind == TypeKind::Integer ? number : convert(number, wideDecimal(places));
    }
    const Type type{
        .kind = places > 0 ? TypeKind::Decimal : TypeKind::Integer, .scale = std::max(places, 0), .wide = true};
    const Wide unit = widePowerOfTen(std::min(from.scale - places, wideDigits + 1));
    const Wide back = widePowerOfTen(std::max(-places, 0));
    const Formula rounded = mapValues<Wide>(type, {widened(number)}, [=](const Cell& cell, Wide x) {
        return narrowed<Wide>(cell, quotientBy(rounding, x, unit) * back);
    });
    return convert(rounded, {.kind = type.kind, .scale = type.scale, .wide = from.wide});
}

Formula power(Arguments arguments) {
    return mapValues<double, double>(
        floatType, {convert(asNumber(arguments[0]), floatType), convert(asNumber(arguments[1]), floatType)},
        [](const Cell& cell, double base, double exponent) { return finite(cell, std::pow(base, exponent)); });
}

Formula squareRoot(Arguments arguments) {
    return mapValues<double>(floatType, {convert(asNumber(arguments[0]), floatType)},
                             [](const Cell& cell, double number) { return finite(cell, std::sqrt(number)); });
}

constexpr auto functions = std::to_array<Function>({
    {"+", 2, 2, add},
    {"-", 2, 2, subtract},
    {"*", 2, 2, multiply},
    {"/", 2, 2, divide},
    {"%", 2, 2, remainder},
    {"negate", 1, 1, negate},
    {"mod", 2, 2, remainder},
    {"abs", 1, 1, absolute},
    {"sign", 1, 1, sign},
    {"round", 1, 2, [](Arguments arguments) { return roundBy(Rounding::Nearest, arguments); }},
    {"trunc", 1, 2, [](Arguments arguments) { return roundBy(Rounding::TowardsZero, arguments); }},
    {"floor", 1, 1, [](Arguments arguments) { return roundBy(Rounding::Down, arguments); }},
    {"ceil", 1, 1, [](Arguments arguments) { return roundBy(Rounding::Up, arguments); }},
    {"ceiling", 1, 1, [](Arguments arguments) { return roundBy(Rounding::Up, arguments); }},
    {"power", 2, 2, power},
    {"sqrt", 1, 1, squareRoot},
});

} // namespace

std::span<const Function> arithmeticFunctions() {
    return functions;
}

Formula divideExactly(const Formula& dividend, const Formula& divisor, int scale) {
    const int shift = scale + divisor.type().scale - dividend.type().scale;
    if (shift > wideDigits) {
        throw Mismatch(phrase("These numbers have too many decimal places to divide. Use round(…) on one of them."));
    }
    const Wide up = widePowerOfTen(std::max(shift, 0));
    const Wide down = widePowerOfTen(std::max(-shift, 0));
    return mapValues<Wide, Wide>(
        wideDecimal(scale), {widened(dividend), widened(divisor)}, [up, down](const Cell& cell, Wide a, Wide b) {
            const Wide below = narrowed<Wide>(cell, checkedProduct(cell, b, down));
            return below == 0 ? cell.fail<Wide>(byZero)
                              : narrowed<Wide>(cell, roundedQuotient(checkedProduct(cell, a, up), below));
        });
}

} // namespace batchdesk
