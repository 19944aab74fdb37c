#pragma once

#include "engine/options/options.h"

#include <string>
#include <vector>

namespace batchdesk {

/// An expression as it was typed. Nothing in it has been looked up yet.
struct Expression {
    enum class Kind : uint8_t { Column, Parameter, Star, Call };

    Kind kind = Kind::Column;
    std::string name{};
    /// Where it starts in its text, in bytes.
    size_t offset = 0;
    std::vector<Expression> arguments{};
    bool distinct = false;
};

/// `expression [as name]`
struct SelectItem {
    PlacedText source;
    Expression expression;
    std::string name;
};

/// Throws OptionError.
SelectItem parseSelectItem(const PlacedText& source);

/// Throws OptionError, with the text and a mark under `offset`.
[[noreturn]] void refuseAt(const PlacedText& source, size_t offset, std::string_view complaint);

} // namespace batchdesk
