#pragma once

#include "engine/options/options.h"

namespace batchdesk {

/// Takes an expression's text apart, a piece at a time. Mistakes throw OptionError.
class Tokens {
public:
    /// `source` outlives it.
    explicit Tokens(const PlacedText& source);

    /// Where the next piece starts, and where the last one ended.
    [[nodiscard]] size_t position() const { return at_; }
    [[nodiscard]] size_t lastEnd() const { return lastEnd_; }
    [[nodiscard]] bool atEnd() const { return at_ == text_.size(); }
    [[nodiscard]] bool startsWith(char c) const { return text_.substr(at_).starts_with(c); }

    /// A sign, or a word in any letter case.
    bool take(std::string_view piece);
    void expect(std::string_view piece);
    // These are empty if there is none.
    std::string_view takeWord();
    std::string_view takeNumber();
    /// What stands between the quote that comes next and its partner. A doubled quote is one.
    std::string takeQuoted();

    [[noreturn]] void expected(std::string_view what) const;

private:
    std::string_view advance(size_t length);

    const PlacedText& source_;
    std::string_view text_;
    size_t at_ = 0;
    size_t lastEnd_ = 0;
};

} // namespace batchdesk
