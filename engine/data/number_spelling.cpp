#include "engine/data/number_spelling.h"

#include "engine/data/utf8.h"

#include <QChar>
#include <QString>
#include <absl/strings/ascii.h>
#include <unicode/ucurr.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

namespace batchdesk {
namespace {

constexpr size_t none = std::string_view::npos;
constexpr std::string_view decimalDigitSigns = "0123456789";
constexpr std::array<std::string_view, 4> spaces = {" ", "\u00A0", "\u202F", "\u2009"};

size_t countDigits(std::string_view text) {
    return static_cast<size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
}

bool takeFront(std::string_view& text, std::string_view piece) {
    const bool found = text.starts_with(piece);
    text.remove_prefix(found ? piece.size() : 0);
    return found;
}

bool takeBack(std::string_view& text, std::string_view piece) {
    const bool found = text.ends_with(piece);
    text.remove_suffix(found ? piece.size() : 0);
    return found;
}

/// What stands before or after the digits.
struct Trimmings {
    int signs = 0;
    int opened = 0;
    int closed = 0;
    bool isNegative = false;
    std::string_view currency;

    /// False if it has anything but signs, brackets and one currency.
    bool add(std::string_view text, int& brackets, std::string_view bracket) {
        for (size_t before = 0; before != text.size();) {
            before = text.size();
            const auto take = [&text](std::string_view piece) {
                return takeFront(text, piece) || takeBack(text, piece);
            };
            std::ranges::for_each(spaces, take);
            brackets += take(bracket) ? 1 : 0;
            const bool minus = take("-") || take("\u2212");
            isNegative |= minus;
            signs += minus || take("+") ? 1 : 0;
        }
        return text.empty() || (currency.empty() && !(currency = currencyNamed(text)).empty());
    }
};

/// Whether the digits before a decimal mark are in one piece, or in groups as thousands are.
bool isGrouped(std::string_view whole) {
    const size_t first = countDigits(whole);
    if (first == whole.size()) {
        return true;
    }
    std::string_view rest = whole.substr(first);
    const std::string_view separator = rest.substr(0, rest.find_first_of(decimalDigitSigns));
    const bool isSeparator = separator == "," || separator == "." || separator == "'" || separator == "\u2019" ||
                             std::ranges::count(spaces, separator) > 0;
    if (first == 0 || first > 3 || whole.front() == '0' || !isSeparator) {
        return false;
    }
    // India groups all but the last three digits in twos.
    const size_t size = separator == "," && first < 3 && countDigits(rest.substr(1)) == 2 ? 2 : 3;
    while (takeFront(rest, separator)) {
        const size_t count = countDigits(rest);
        if (count == rest.size() || count != size) {
            return count == 3 && count == rest.size();
        }
        rest.remove_prefix(count);
    }
    return false;
}

bool suits(const NumberShape& shape, char mark) {
    const size_t at = shape.digits.find(mark);
    const std::string_view whole = shape.digits.substr(0, at);
    const std::string_view fraction = at == none ? "" : shape.digits.substr(at + 1);
    return countDigits(fraction) == fraction.size() &&
           (shape.exponent.empty() ? isGrouped(whole) : countDigits(whole) == whole.size());
}

bool isInDoubt(const NumberShape& shape, NumberStyle::Trust trust, Type type) {
    const bool hasPoint = shape.digits.find('.') != none;
    switch (shape.isTwoWay() ? trust : NumberStyle::Trust::Known) {
    case NumberStyle::Trust::Literal: return !hasPoint;
    case NumberStyle::Trust::Assumed: return hasPoint && type.kind == TypeKind::Integer;
    case NumberStyle::Trust::Unshown: return hasPoint && type.isExactNumber() && type.scale < 3;
    case NumberStyle::Trust::Doubtful: return true;
    case NumberStyle::Trust::Known: break;
    }
    return false;
}

/// Only the digits, and a point.
std::string plainDigits(const NumberShape& shape, char mark) {
    std::string plain;
    for (const char c : shape.digits) {
        if (isDigit(c) || c == mark) {
            plain += c == mark ? '.' : c;
        }
    }
    return plain;
}

/// Multiplies by a power of ten. Returns how many digits, leading zeros aside, then stand before the point.
size_t movePoint(std::string& plain, int places) {
    const size_t point = std::min(plain.find('.'), plain.size());
    plain.erase(point, 1);
    const ptrdiff_t moved = static_cast<ptrdiff_t>(point) + places;
    plain.insert(0, static_cast<size_t>(std::max<ptrdiff_t>(-moved, 0)), '0');
    const auto whole = static_cast<size_t>(std::max<ptrdiff_t>(moved, 0));
    plain.resize(std::max(plain.size(), whole), '0');
    const size_t zeros = std::min(plain.find_first_not_of('0'), whole);
    plain.insert(whole, 1, '.');
    return whole - zeros;
}

ValueProblem applyExponent(std::string& plain, std::string_view exponent) {
    takeFront(exponent, "+");
    int8_t places = 0;
    if (std::from_chars(exponent.data(), exponent.data() + exponent.size(), places).ec != std::errc{}) {
        return ValueProblem::TooLarge;
    }
    constexpr size_t digitsThatExcelShows = 11;
    return movePoint(plain, places) > digitsThatExcelShows ? ValueProblem::CutShort : ValueProblem::None;
}

} // namespace

std::string_view currencyNamed(std::string_view text) {
    // Code page 949 has the won sign where ASCII has the backslash.
    if (text == "\\" || text == "원" || text == "\uFFE6") {
        return "₩";
    }
    constexpr size_t longest = 5;
    const QString name = QString::fromUtf8(text.substr(0, longest + 1));
    const auto capitals = std::ranges::find_if_not(text, absl::ascii_isupper) - text.begin();
    const bool isSign =
        name.size() == capitals + 1 && capitals <= 2 && name.back().category() == QChar::Symbol_Currency;
    const bool isCode = name.size() == 3 && capitals == 3 && ucurr_getNumericCode(name.toStdU16String().c_str()) != 0;
    return (isSign || isCode) && text.size() <= longest ? text : "";
}

std::optional<NumberShape> shapeOfNumber(std::string_view text) {
    auto begin = static_cast<size_t>(std::ranges::find_if(text, isDigit) - text.begin());
    if (begin == text.size()) {
        return std::nullopt;
    }
    auto end = static_cast<size_t>(std::ranges::find_if(std::views::reverse(text), isDigit).base() - text.begin());
    begin -= begin > 0 && (text[begin - 1] == '.' || text[begin - 1] == ',') ? 1 : 0;
    end += text.substr(end).starts_with('.') ? 1 : 0;

    Trimmings around;
    if (!around.add(text.substr(0, begin), around.opened, "(") || !around.add(text.substr(end), around.closed, ")") ||
        around.opened != around.closed || around.signs + around.opened > 1) {
        return std::nullopt;
    }
    NumberShape shape{.isNegative = around.isNegative || around.opened > 0,
                      .currency = around.currency,
                      .digits = text.substr(begin, end - begin)};
    if (const size_t e = std::min(shape.digits.find('E'), shape.digits.find('e')); e != none) {
        shape.exponent = shape.digits.substr(e + 1);
        shape.digits = shape.digits.substr(0, e);
        const std::string_view power = shape.exponent.substr(shape.exponent.find_first_of("+-") == 0 ? 1 : 0);
        if (power.empty() || countDigits(power) < power.size()) {
            return std::nullopt;
        }
    }
    shape.suitsPoint = suits(shape, '.');
    shape.suitsComma = suits(shape, ',');
    return shape.suitsPoint || shape.suitsComma ? std::optional(shape) : std::nullopt;
}

ValueProblem readNumber(std::string_view text, const NumberStyle& style, Column& column, size_t row) {
    const Type type = column.type();
    const std::optional<NumberShape> shape = shapeOfNumber(text);
    if (!shape) {
        return style.isImplied ? ValueProblem::MarkInImplied : ValueProblem::Unreadable;
    }
    if (style.isImplied && (countDigits(shape->digits) < shape->digits.size() || !shape->exponent.empty())) {
        return ValueProblem::MarkInImplied;
    }
    if (!(style.mark == '.' ? shape->suitsPoint : shape->suitsComma)) {
        return ValueProblem::OtherMark;
    }
    if (!shape->currency.empty() && shape->currency != style.currency) {
        return ValueProblem::OtherCurrency;
    }
    if (isInDoubt(*shape, style.trust, type)) {
        return ValueProblem::TwoWayNumber;
    }
    std::string plain = plainDigits(*shape, style.mark);
    if (style.isImplied) {
        movePoint(plain, -type.scale);
    } else if (!shape->exponent.empty() && type.kind == TypeKind::Float) {
        plain.append("e").append(shape->exponent);
    } else if (const ValueProblem problem =
                   shape->exponent.empty() ? ValueProblem::None : applyExponent(plain, shape->exponent);
               problem != ValueProblem::None) {
        return problem;
    }
    if (const size_t point = plain.find('.');
        type.kind == TypeKind::Integer && point != none && plain.find_first_not_of('0', point + 1) == none) {
        plain.resize(point);
        plain.append(point == 0 ? 1 : 0, '0');
    }
    return parseValue(shape->isNegative ? plain.insert(0, 1, '-') : plain, column, row);
}

} // namespace batchdesk
