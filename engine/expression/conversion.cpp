#include "engine/expression/conversion.h"

#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace batchdesk {
namespace {

Text trimmed(Text text) {
    const absl::string_view inner = absl::StripAsciiWhitespace({text.data(), text.size()});
    return {inner.data(), inner.size()};
}

Formula constantOf(Text text, Type type) {
    Column value(type);
    value.reset(1);
    const ValueProblem problem = trimmed(text).empty() ? ValueProblem::Unreadable : parseValue(trimmed(text), value, 0);
    if (problem != ValueProblem::None) {
        throw Mismatch(phrase("'%1' %2.", excerpt(text), describe(problem, type)));
    }
    return Formula::ofConstant(std::move(value));
}

Formula toText(const Formula& value) {
    return {textType, [value](Frame& frame, Rows rows) -> const Column& {
                const Column& from = value(frame, rows);
                Column& result = frame.makeColumn(textType);
                std::array<char, longestFormattedValue> text{};
                for (const Row row : rows) {
                    if (from.isNull(row)) {
                        result.setNull(row);
                    } else {
                        result.values<Text>()[row] =
                            frame.arena.keep({text.data(), formatValue(from, row, text.data())});
                    }
                }
                return result;
            }};
}

Formula fromText(const Formula& value, Type type) {
    return {type, [value, type](Frame& frame, Rows rows) -> const Column& {
                const Column& from = value(frame, rows);
                Column& result = frame.makeColumn(type);
                for (const Row row : rows) {
                    const Text text = from.isNull(row) ? "" : trimmed(from.values<Text>()[row]);
                    const ValueProblem problem = text.empty() ? ValueProblem::None : parseValue(text, result, row);
                    if (problem != ValueProblem::None) {
                        frame.failures.push_back({row, phrase("\"%1\" %2", excerpt(text), describe(problem, type))});
                    }
                    if (text.empty() || problem != ValueProblem::None) {
                        result.setNull(row);
                    }
                }
                return result;
            }};
}

Formula rescale(const Formula& value, Type type) {
    const int shift = type.scale - value.type().scale;
    const Wide factor = widePowerOfTen(std::abs(shift));
    return withExactStorage(value.type(), [&]<class From>(From) {
        return withExactStorage(type, [&]<class To>(To) {
            return mapValues<From>(type, {value}, [shift, factor](const Cell& cell, From number) {
                return narrowed<To>(cell,
                                    shift < 0 ? roundedQuotient(number, factor) : checkedProduct(cell, number, factor));
            });
        });
    });
}

Formula convertNumber(const Formula& value, Type type) {
    if (type.kind == TypeKind::Float) {
        const auto unit = static_cast<double>(widePowerOfTen(value.type().scale));
        return withExactStorage(value.type(), [&]<class From>(From) {
            return mapValues<From>(type, {value},
                                   [unit](const Cell&, From number) { return static_cast<double>(number) / unit; });
        });
    }
    if (value.type().kind != TypeKind::Float) {
        return rescale(value, type);
    }
    const auto unit = static_cast<double>(widePowerOfTen(type.scale));
    const Type wide{.kind = type.kind, .scale = type.scale, .wide = true};
    return rescale(mapValues<double>(wide, {value},
                                     [unit](const Cell& cell, double number) {
                                         const double scaled = roundedUnits(Rounding::Nearest, number, unit);
                                         return std::abs(scaled) < 1e36 ? Wide(scaled) : cell.fail<Wide>(tooLarge);
                                     }),
                   type);
}

Type commonType(Type a, Type b) {
    if (a == b) {
        return a;
    }
    if (a.isMoment() && b.isMoment()) {
        return dateTimeType;
    }
    if (!a.isNumber() || !b.isNumber()) {
        const bool hasText = a == textType || b == textType;
        throw Mismatch(
            phrase("The types %1 and %2 do not go together. %3", a.name(), b.name(),
                   hasText ? phrase("Give the column a `type`, put the value in 'quotes', or use cast(… as TYPE).")
                           : phrase("Use cast(… as TYPE).")));
    }
    if (a == floatType || b == floatType) {
        return floatType;
    }
    return {.kind = a.kind == b.kind ? a.kind : TypeKind::Decimal,
            .scale = std::max(a.scale, b.scale),
            .wide = a.wide || b.wide || a.scale != b.scale};
}

/// Text that is written out takes the kind of type that it stands beside.
Formula readBeside(const Formula& value, Type other) {
    if (!value.isTextConstant() || other == textType) {
        return value;
    }
    const std::string text = value.spelling().value_or("");
    if (other.isMoment()) {
        return constantOf(text, text.find(':') == std::string::npos ? dateType : dateTimeType);
    }
    return other.isNumber() ? numberConstant(text) : constantOf(text, other);
}

[[noreturn]] void refuseType(const Formula& value, Text wanted) {
    throw Mismatch(phrase("This needs %1, but is given %2. %3", wanted, value.type().name(),
                          value.type() == textType ? phrase("Give the column a `type`, or use cast(… as TYPE).")
                                                   : phrase("Use cast(… as TYPE).")));
}

} // namespace

Wide widePowerOfTen(int exponent) {
    return exponent <= decimalDigits ? Wide(powersOfTen.at(static_cast<size_t>(exponent)))
                                     : widePowerOfTen(exponent - decimalDigits) * powersOfTen.back();
}

Wide roundedQuotient(Wide dividend, Wide divisor) {
    const Wide quotient = dividend / divisor;
    const Wide rest = dividend - (quotient * divisor);
    const bool roundsAway = (rest < 0 ? -rest : rest) * 2 >= (divisor < 0 ? -divisor : divisor);
    const int away = (dividend < 0) == (divisor < 0) ? 1 : -1;
    return roundsAway ? quotient + away : quotient;
}

Wide checkedProduct(const Cell& cell, Wide a, Wide b) {
    const bool areNarrow = a == static_cast<int64_t>(a) && b == static_cast<int64_t>(b);
    return areNarrow || std::abs(static_cast<double>(a) * static_cast<double>(b)) < 1e38 ? a * b
                                                                                         : cell.fail<Wide>(tooLarge);
}

double finite(const Cell& cell, double value) {
    // Adding zero turns minus zero into zero, which would otherwise group apart and print as "-0".
    return std::isfinite(value) ? value + 0.0 : cell.fail<double>(phrase("the result is too large or is not a number"));
}

double roundedUnits(Rounding rounding, double value, double unit) {
    // The product may be a hair off, but dividing a whole number gives the very float that its spelling would.
    const double size = std::abs(value);
    double below = std::round(size * unit);
    below -= below / unit > size ? 1 : 0;
    const bool isOutwards = rounding == (value < 0 ? Rounding::Down : Rounding::Up);
    const bool goesUp =
        below / unit < size && (rounding == Rounding::Nearest ? (below + 0.5) / unit <= size : isOutwards);
    return std::copysign(goesUp ? below + 1 : below, value);
}

Formula numberConstant(std::string_view text) {
    text = trimmed(text);
    const size_t point = text.find('.');
    if (text.find_first_of("eE") != Text::npos) {
        return constantOf(text, floatType);
    }
    const int places = std::min(static_cast<int>(text.size() - point - 1), decimalDigits);
    return constantOf(text, point == Text::npos ? integerType : Type{.kind = TypeKind::Decimal, .scale = places});
}

Formula integerConstant(int64_t value) {
    return numberConstant(concat(value));
}

Formula convert(const Formula& value, Type type) {
    const Type from = value.type();
    if (value.isUntypedNull()) {
        return Formula::ofNull(type);
    }
    if (from == type) {
        return value;
    }
    if (type == textType) {
        return toText(value);
    }
    if (from == textType) {
        return value.isTextConstant() ? convert(readBeside(value, type), type) : fromText(value, type);
    }
    if (from.isNumber() && type.isNumber()) {
        return convertNumber(value, type);
    }
    if (from.isMoment() && type.isMoment()) {
        return mapValues<int64_t>(type, {value}, [toDate = type == dateType](const Cell&, int64_t moment) {
            using namespace std::chrono;
            return toDate ? int64_t{floor<days>(microseconds(moment)).count()} : moment * microsecondsPerDay;
        });
    }
    if ((from == booleanType && type == integerType) || (from == integerType && type == booleanType)) {
        return mapValues<int64_t>(type, {value},
                                  [](const Cell&, int64_t number) { return static_cast<int64_t>(number != 0); });
    }
    throw Mismatch(phrase("The type %1 cannot be cast to %2.", from.name(), type.name()));
}

std::vector<Formula> unify(Arguments values) {
    const auto typed = std::ranges::find_if(
        values, [](const Formula& value) { return !value.isUntypedNull() && !value.isTextConstant(); });
    Type common = typed != values.end() ? typed->type() : textType;
    std::vector<Formula> unified;
    for (const Formula& value : values) {
        unified.push_back(readBeside(value, common));
        common = value.isUntypedNull() ? common : commonType(common, unified.back().type());
    }
    for (Formula& value : unified) {
        value = convert(value, common);
    }
    return unified;
}

Formula asNumber(const Formula& value) {
    Formula number = value.isUntypedNull() ? Formula::ofNull(integerType) : readBeside(value, integerType);
    if (!number.type().isNumber()) {
        refuseType(value, phrase("a number"));
    }
    return number;
}

Formula asMoment(const Formula& value) {
    Formula moment = value.isUntypedNull() ? Formula::ofNull(dateType) : readBeside(value, dateType);
    if (!moment.type().isMoment()) {
        refuseType(value, phrase("a date"));
    }
    return moment;
}

Formula as(const Formula& value, Type type) {
    const Formula read = readBeside(value, type);
    if (!value.isUntypedNull() && read.type().kind != type.kind) {
        refuseType(read, type == booleanType ? phrase("a condition") : type.name());
    }
    return convert(read, type);
}

int writtenPlaces(const Formula& value, int least) {
    const std::string text = value.spelling().value_or("");
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > decimalDigits) {
        throw Mismatch(phrase("The number of places must be written out, from %1 to %2.", least, decimalDigits));
    }
    return number;
}

} // namespace batchdesk
