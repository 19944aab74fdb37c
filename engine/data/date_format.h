#pragma once

#include "engine/data/parse_value.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace batchdesk {

/// A date and time as a text gives them, which need not exist.
struct DateFields {
    unsigned year = 0;
    unsigned month = 0;
    unsigned day = 0;
    unsigned hour = 0;
    unsigned minute = 0;
    unsigned second = 0;
    /// The digits after the second's point.
    std::string_view fraction{};
    enum class Half : uint8_t { Unsaid, Morning, Afternoon } half = Half::Unsaid;

    /// As days or microseconds since 1970, for a Date or a DateTime.
    [[nodiscard]] ValueProblem toValue(TypeKind kind, int64_t& value) const;
};

/// A pattern such as dd/MM/yyyy HH:mm.
class DateFormat {
public:
    /// Throws std::invalid_argument with the end of a sentence.
    explicit DateFormat(std::string_view pattern);

    [[nodiscard]] const std::string& pattern() const { return pattern_; }
    /// The end of a sentence if it could not give a date without guessing; otherwise empty.
    [[nodiscard]] std::string_view flaw() const;

    /// Reads all of `text`. If the pattern has no time, any usual spelling of one may follow.
    /// Returns Unreadable if the text is not of this pattern.
    [[nodiscard]] ValueProblem read(std::string_view text, DateFields& fields) const;

private:
    /// Those up to Fraction are written in digits.
    enum class Part : uint8_t {
        Year,
        ShortYear,
        Month,
        Day,
        Hour,
        HourOfHalf,
        Minute,
        Second,
        Fraction,
        MonthName,
        Weekday,
        Half,
        Space,
        Literal
    };
    struct Token {
        Part part = Part::Literal;
        char literal = 0;
        /// Of a number.
        uint8_t leastDigits = 1;
        uint8_t mostDigits = 2;
    };

    static Token tokenOf(std::string_view letters);
    static ValueProblem readTime(std::string_view text, DateFields& fields);
    [[nodiscard]] bool has(Part part) const { return (parts_ >> static_cast<unsigned>(part) & 1U) != 0; }
    bool take(std::string_view& text, DateFields& fields) const;
    bool take(Token token, std::string_view& text, DateFields& fields) const;

    std::string pattern_;
    std::vector<Token> tokens_;
    /// One bit for each Part.
    unsigned parts_ = 0;
};

} // namespace batchdesk
