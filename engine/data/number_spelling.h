#pragma once

#include "engine/data/parse_value.h"

#include <optional>
#include <string>
#include <string_view>

namespace batchdesk {

/// How one column of one file writes its numbers.
struct NumberStyle {
    /// How far the mark holds for a two-way number such as 1.500 or 1,500.
    enum class Trust : uint8_t {
        /// A program wrote it, which may use a decimal point but would not group thousands.
        Literal,
        Known,
        /// Nothing has shown the mark. 12.000 is then too likely to be in thousands to be read as the integer 12.
        Assumed,
        /// The same, in a kind of file that has either mark. Nor is it then read where there is no room for three
        /// places.
        Unshown,
        Doubtful
    };

    char mark = '.';
    Trust trust = Trust::Literal;
    /// The only sign or code that a value may have.
    std::string currency{};
    /// The last `scale` digits are the fraction.
    bool isImplied = false;
};

/// A number taken apart, before it is known which decimal mark it has. It views the text.
struct NumberShape {
    bool isNegative = false;
    std::string_view currency{};
    /// With their marks.
    std::string_view digits{};
    /// With its sign.
    std::string_view exponent{};
    /// Whether it is well formed with that decimal mark.
    bool suitsPoint = false;
    bool suitsComma = false;

    [[nodiscard]] bool isTwoWay() const {
        return suitsPoint && suitsComma && digits.find_first_of(".,") != std::string_view::npos;
    }
};

/// Nothing if it is no number with either mark.
std::optional<NumberShape> shapeOfNumber(std::string_view text);

/// The currency that `text` is, as shapeOfNumber() gives it; empty if it is none.
std::string_view currencyNamed(std::string_view text);

/// Into a row of an integer, decimal or float column.
[[nodiscard]] ValueProblem readNumber(std::string_view text, const NumberStyle& style, Column& column, size_t row);

} // namespace batchdesk
