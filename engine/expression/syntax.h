#pragma once

#include "engine/options/options.h"

namespace batchdesk {

/// An expression as it was typed. Nothing in it has been looked up yet, but for params.
struct Expression {
    enum class Kind : uint8_t { Column, Parameter, Star, Number, Text, Null, Call, Operator, Cast };

    Kind kind = Kind::Column;
    /// A literal's value, a cast's type, or a name. That of a function or an operator is in lower case.
    std::string name{};
    /// Where it starts and ends in its text, in bytes, and where a complaint about it should point.
    size_t begin = 0;
    size_t end = 0;
    size_t offset = 0;
    std::vector<Expression> arguments{};
    bool distinct = false;

    /// However they are spaced or capitalised.
    [[nodiscard]] bool meansTheSameAs(const Expression& other) const;
};

/// `expression [as name]`
struct NamedExpression {
    PlacedText source;
    Expression expression;
    /// Without `as`, the column's name or else the text.
    std::string name;
    bool hasAlias = false;
};

// These throw OptionError.
NamedExpression parseExpression(const PlacedText& source, const Params& params);
NamedExpression parseNamedExpression(const PlacedText& source, const Params& params);

/// A column's name as an expression has it: in quotes, if it needs them.
std::string spellColumn(const std::string& name);

/// Throws OptionError, with the text and a mark under `offset`.
[[noreturn]] void refuseAt(const PlacedText& source, size_t offset, std::string_view complaint);

} // namespace batchdesk
