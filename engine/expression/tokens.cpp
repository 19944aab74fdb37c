#include "engine/expression/tokens.h"

#include "engine/expression/syntax.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace batchdesk {
namespace {

bool isNameCharacter(char c) {
    return absl::ascii_isalnum(c) || c == '_' || !absl::ascii_isascii(c);
}

/// Word processors put these in place of straight ones.
bool startsWithCurlyQuote(std::string_view text) {
    return std::ranges::any_of(std::array{"‘", "’", "“", "”"},
                               [text](const char* quote) { return text.starts_with(quote); });
}

} // namespace

Tokens::Tokens(const PlacedText& source) : source_(source), text_(source.text) {
    advance(0);
}

std::string_view Tokens::advance(size_t length) {
    const std::string_view piece = text_.substr(at_, length);
    lastEnd_ = at_ += length;
    while (true) {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        if (!text_.substr(at_).starts_with("--")) {
            return piece;
        }
        at_ = text_.find('\n', at_);
    }
}

bool Tokens::take(std::string_view piece) {
    const std::string_view rest = text_.substr(at_);
    const bool found =
        std::ranges::equal(rest.substr(0, piece.size()), piece, {}, absl::ascii_tolower) &&
        !(isNameCharacter(piece.back()) && rest.size() > piece.size() && isNameCharacter(rest[piece.size()]));
    if (found) {
        advance(piece.size());
    }
    return found;
}

void Tokens::expect(std::string_view piece) {
    if (!take(piece)) {
        expected(concat('`', piece, '`'));
    }
}

std::string_view Tokens::takeWord() {
    const std::string_view rest = text_.substr(at_);
    if (startsWithCurlyQuote(rest)) {
        refuseAt(source_, at_, phrase("Use straight quotes, not curly ones."));
    }
    const auto length = static_cast<size_t>(std::ranges::find_if_not(rest, isNameCharacter) - rest.begin());
    return length == 0 ? "" : advance(length);
}

std::string_view Tokens::takeNumber() {
    const std::string_view rest = text_.substr(at_);
    const auto digitsFrom = [rest](size_t from) {
        return std::min(rest.find_first_not_of("0123456789", from), rest.size());
    };
    size_t end = digitsFrom(0);
    if (rest.substr(end).starts_with('.') && digitsFrom(end + 1) > 1) {
        end = digitsFrom(end + 1);
    }
    if (end > 0 && end + 1 < rest.size() && absl::ascii_tolower(rest[end]) == 'e') {
        const size_t exponent = end + (rest[end + 1] == '-' || rest[end + 1] == '+' ? 2 : 1);
        end = digitsFrom(exponent) > exponent ? digitsFrom(exponent) : end;
    }
    // 2nd_line is a name.
    return end == 0 || (end < rest.size() && isNameCharacter(rest[end])) ? "" : advance(end);
}

std::string Tokens::takeQuoted() {
    const char quote = text_[at_];
    std::string result;
    for (size_t from = at_ + 1;;) {
        const size_t close = text_.find(quote, from);
        if (close == std::string_view::npos) {
            refuseAt(source_, at_, phrase("This quote is not closed."));
        }
        result += text_.substr(from, close - from);
        if (!text_.substr(close + 1).starts_with(quote)) {
            advance(close + 1 - at_);
            return result;
        }
        result += quote;
        from = close + 2;
    }
}

void Tokens::expected(std::string_view what) const {
    refuseAt(source_, at_, phrase("Expected %1.", what));
}

} // namespace batchdesk
