#pragma once

#include "engine/options/options.h"
#include "engine/options/scope.h"

namespace batchdesk {

/// Text with placeholders. {{ and }} are literal braces. Params are filled in when it is made.
class Template {
public:
    enum class Kind : uint8_t {
        Literal,
        Job,
        RunId,
        Year,
        ShortYear,
        Month,
        ShortMonth,
        Day,
        ShortDay,
        Param,
        Hidden,
        Column
    };

    struct Part {
        Kind kind = Kind::Literal;
        /// A literal, or a param's value.
        std::string text{};
        /// Of a param or a column; "env:NAME" or "secret:NAME" for a hidden value.
        std::string name{};
        int dayOffset = 0;

        /// A hidden value stays a placeholder.
        [[nodiscard]] std::string shown(const Scope& scope) const;
        /// Throws Fault if a hidden value is not set.
        [[nodiscard]] std::string revealed(const Scope& scope) const;
    };

    enum class Style : uint8_t {
        /// Every brace that is not doubled belongs to a placeholder.
        Strict,
        /// In text without {{, a brace that encloses no name is text, as those of JSON are.
        Loose,
        /// Also, a name that is not known is a column's.
        LooseWithColumns
    };

    /// Throws OptionError.
    Template(const PlacedText& source, const Params& params, Style style = Style::Loose);
    Template(const Options& options, std::string_view key, Style style = Style::Loose)
        : Template({.text = options.text(key), .place = options.place(key)}, options.params(), style) {}

    /// The source that stands for just that text.
    static std::string literal(std::string_view text, Style style);

    [[nodiscard]] std::span<const Part> parts() const { return parts_; }
    [[nodiscard]] Place place() const { return place_; }
    [[nodiscard]] bool has(Kind kind) const;
    [[nodiscard]] std::string shown(const Scope& scope) const;
    [[nodiscard]] std::string revealed(const Scope& scope) const;

private:
    void addLiteral(std::string_view text);
    void addPlaceholder(std::string_view inner, const Params& params, Style style);
    [[nodiscard]] bool addDate(std::string_view inner);
    void addDatePattern(std::string_view pattern, int dayOffset);

    std::vector<Part> parts_;
    Place place_;
};

} // namespace batchdesk
