#include "engine/readers/json/json_framing.h"

#include "engine/data/plain_values.h"
#include "engine/data/utf8.h"
#include "engine/readers/file/block_parser.h"
#include "engine/system/phrase.h"

#include <array>

namespace batchdesk::json {
namespace {

using Kind = DocumentFrame::Kind;
constexpr size_t none = std::string_view::npos;
constexpr std::string_view unbalanced =
    phrase("The record is not valid JSON: a quote, a bracket or a comma is missing, or is one too many.");

size_t skipSpace(std::string_view text, size_t at) {
    while (at < text.size() && isSpace(text[at])) {
        ++at;
    }
    return at;
}

char lastBefore(std::string_view text, size_t at) {
    while (at > 0 && isSpace(text[at - 1])) {
        --at;
    }
    return at > 0 ? text[at - 1] : '\0';
}

/// Nothing if more than space stands before `at` on its line.
std::optional<size_t> indentAt(std::string_view text, size_t at) {
    const size_t before = at == 0 ? none : text.find_last_not_of(" \t", at - 1);
    return before != none && isLineEnd(text[before]) ? std::optional(at - before - 1) : std::nullopt;
}

/// Where the string that opens at `at` has its closing quote or, as it may not span lines, its line end.
size_t endOfString(std::string_view text, size_t at) {
    for (++at; at < text.size() && text[at] != '"' && !isLineEnd(text[at]); ++at) {
        at += text[at] == '\\' && at + 1 < text.size() && !isLineEnd(text[at + 1]) ? 1 : 0;
    }
    return at;
}

/// The first bracket or control character from `at` on, or the end of the text. It reads into the window's padding.
size_t findBracketOrControl(std::string_view text, size_t at) {
    using plain::inEveryByte;
    const auto below = [](uint64_t word, uint8_t limit) {
        return (word - inEveryByte(limit)) & ~word & inEveryByte(0x80);
    };
    for (; at < text.size(); at += plain::wordSize) {
        const uint64_t word = plain::loadWord(text.data() + at);
        const uint64_t asBraces = word | inEveryByte('{' - '[');
        if (const uint64_t found =
                below(word, ' ') | below(asBraces ^ inEveryByte('{'), 1) | below(asBraces ^ inEveryByte('}'), 1);
            found != 0) {
            return std::min(at + (static_cast<size_t>(std::countr_zero(found)) / 8), text.size());
        }
    }
    return text.size();
}

/// Follows the brackets and quotes of an object or an array.
class Balance {
public:
    /// A line end that the window has added is left out, so that a text which is cut is not one with a stray quote.
    Balance(const FrameView& view, bool isList)
        : text_(view.text.substr(0, view.text.size() - (view.reachesEnd && view.endsMidLine ? 1 : 0))),
          isList_(isList) {}

    /// Gives Record, Malformed, NeedsMore or TooDeep.
    DocumentFrame scan(size_t begin) {
        for (size_t at = begin; at < text_.size(); ++at) {
            const char c = text_[at];
            if (isSpace(c)) {
                continue;
            }
            const bool followsString = previous_ == '"' && c != ',' && c != ':' && c != '}' && c != ']';
            if (followsString || !take(c, at)) {
                return {.kind = depth_ == deepestNesting && (c == '{' || c == '[') ? Kind::TooDeep : Kind::Malformed,
                        .begin = begin};
            }
            if (depth_ == 0) {
                return {.kind = Kind::Record, .begin = begin, .end = at + 1};
            }
            previous_ = c;
        }
        return {.kind = Kind::NeedsMore, .begin = begin};
    }

private:
    /// Only a value can, and in JSON Lines a line starts a record.
    [[nodiscard]] bool mayOpen(size_t at) const {
        return open_[depth_ - 1] == '['
                   ? previous_ == '[' || previous_ == ','
                   : previous_ == ':' && (isList_ || text_[at] == '[' || !isLineEnd(text_[at - 1]));
    }

    bool take(char c, size_t& at) {
        switch (c) {
        case '"': at = endOfString(text_, at); return at == text_.size() || text_[at] == '"';
        case '{':
        case '[':
            if (depth_ == deepestNesting || (depth_ > 0 && !mayOpen(at))) {
                return false;
            }
            open_[depth_++] = c;
            return true;
        case '}': return open_[--depth_] == '{';
        case ']': return open_[--depth_] == '[';
        default: return true;
        }
    }

    std::string_view text_;
    bool isList_;
    std::array<char, deepestNesting> open_{};
    size_t depth_ = 0;
    char previous_ = 0;
};

/// A record that is followed by a key was closed too early, and must not be read without its rest. If it is the key
/// that records start with, it is the next one that lacks its brace.
Kind checkFollowing(const FrameView& view, size_t end, const Shape& shape) {
    const std::string_view text = view.text;
    size_t key = skipSpace(text, end);
    key = key < text.size() && text[key] == ',' ? skipSpace(text, key + 1) : key;
    const bool isString = key < text.size() && text[key] == '"';
    const size_t next = isString ? skipSpace(text, endOfString(text, key) + 1) : key;
    if (next >= text.size()) {
        return view.reachesEnd ? Kind::Record : Kind::NeedsMore;
    }
    const bool startsNext =
        text.substr(key).starts_with(shape.firstKey) && text.substr(end, key - end).find_first_of(",\r\n") != none;
    return isString && text[next] == ':' && !startsNext ? Kind::Malformed : Kind::Record;
}

/// Looks for where a malformed record in a list ends. Its quotes cannot be trusted, so this goes by brackets, commas,
/// indentation and the first key.
class Recovery {
public:
    Recovery(const FrameView& view, const Shape& shape, size_t begin)
        : view_(view), text_(view.text), shape_(shape), begin_(begin) {}

    /// Where the next record or the end of the list seems to be, or `none`.
    size_t run() {
        for (size_t at = text_.find_first_of("{}[]", begin_); at != none; at = text_.find_first_of("{}[]", at + 1)) {
            if (listEnd_ != none && at > listEnd_ + reach) {
                return listEnd_;
            }
            const size_t next = skipSpace(text_, at + 1);
            if (next + shape_.firstKey.size() >= text_.size() && !view_.reachesEnd) {
                return none;
            }
            if (text_[at] == '{' && at > begin_ && startsRecord(at, text_.substr(next))) {
                return at;
            }
            follow(at, next < text_.size() ? text_[next] : '}');
        }
        return view_.reachesEnd ? listEnd_ : none;
    }

private:
    /// How far past what looks like the end of the list another record would show that it was not.
    static constexpr size_t reach = size_t{64} * 1024;

    [[nodiscard]] bool startsRecord(size_t at, std::string_view inside) const {
        if (!inside.starts_with('"')) {
            return false;
        }
        if (const std::optional<size_t> indent = indentAt(text_, at); indent && shape_.indent) {
            return indent == shape_.indent && (listEnd_ == none || !open_.ends_with('['));
        }
        const char before = lastBefore(text_, at);
        const size_t ownKey = text_.find('"', begin_);
        const bool keysVary = !shape_.indent && listEnd_ == none && !text_.substr(ownKey).starts_with(shape_.firstKey);
        return (before == ',' || before == '}') && !open_.ends_with('[') &&
               (inside.starts_with(shape_.firstKey) || (keysVary && open_.empty()));
    }

    void follow(size_t at, char after) {
        const char c = text_[at];
        if (c == '{' || c == '[') {
            open_.append(open_.size() < deepestNesting ? 1 : 0, c);
            return;
        }
        const size_t opener = open_.rfind(c == '}' ? '{' : '[');
        open_.resize(std::min(opener, open_.size()));
        if (c == ']' && opener == none && (after == '}' || after == ',')) {
            listEnd_ = at;
        }
    }

    const FrameView& view_;
    std::string_view text_;
    const Shape& shape_;
    size_t begin_;
    std::string open_;
    size_t listEnd_ = none;
};

size_t findNextLine(std::string_view text, size_t begin, const Shape& shape) {
    for (size_t at = text.find_first_of("\r\n", begin); at != none; at = text.find_first_of("\r\n", at)) {
        at = skipSpace(text, at);
        if (at < text.size() && indentAt(text, at) <= shape.indent.value_or(0) && text[at] != '}' && text[at] != ']' &&
            text[at] != '"') {
            return at;
        }
    }
    return none;
}

DocumentFrame frameMalformed(const FrameView& view, size_t begin, const Shape& shape) {
    const std::string_view text = view.text;
    const bool isList = shape.isList && !view.standsAlone;
    const size_t next = isList ? Recovery(view, shape, begin).run() : findNextLine(text, begin, shape);
    if (next == none && !view.reachesEnd) {
        return {.kind = Kind::NeedsMore, .begin = begin};
    }
    const std::string_view flaw = text[begin] == '{' ? unbalanced : notAnObject;
    const DocumentFrame frame = view.malformed(begin, std::min(next, text.size()), flaw);
    const std::string_view record = text.substr(begin, frame.end - begin);
    const bool isWholeLine = !view.endsMidLine && record.find_first_of("\r\n") == none;
    if (next == none && !view.standsAlone &&
        (isList || (record.starts_with('{') && !record.ends_with('}') && !isWholeLine))) {
        return {.kind = Kind::CutShort, .begin = begin};
    }
    return isList && record.ends_with(',') ? view.malformed(begin, frame.end - 1, flaw) : frame;
}

/// A number, a string or a word in a list of records. Malformed if it is not as simple as that.
DocumentFrame frameScalar(std::string_view text, size_t begin) {
    const size_t end =
        text[begin] == '"' ? endOfString(text, begin) + 1 : text.find_first_of(" \t\r\n,[]{}\"", begin + 1);
    const size_t next = skipSpace(text, std::min(end, text.size()));
    const bool isWhole = next < text.size() && (text[next] == ',' || text[next] == ']') && !isSpace(text[end - 1]);
    const Kind kind = isWhole ? Kind::Record : Kind::Malformed;
    return {.kind = next == text.size() ? Kind::NeedsMore : kind, .begin = begin, .end = end};
}

/// An object or an array.
DocumentFrame frameBrackets(const FrameView& view, size_t begin, const Shape& shape) {
    const size_t last = findBracketOrControl(view.text, begin + 1);
    const std::string_view rest = view.text.substr(last);
    if (rest.size() < 3 && !view.reachesEnd) {
        return {.kind = Kind::NeedsMore, .begin = begin};
    }
    // Most records are an object on a line of its own with no other bracket in it, and need no closer look. No string
    // can span lines, so its brace cannot be in one that is valid.
    const bool isFlatLine =
        view.text[begin] == '{' && rest.starts_with('}') && isLineEnd(rest[rest.starts_with("},") ? 2 : 1]);
    DocumentFrame frame = isFlatLine ? DocumentFrame{.kind = Kind::Record, .begin = begin, .end = last + 1}
                                     : Balance(view, shape.isList).scan(begin);
    frame.kind = frame.kind == Kind::Record ? checkFollowing(view, frame.end, shape) : frame.kind;
    return frame;
}

} // namespace

DocumentFrame frameRecord(const FrameView& view, size_t at, const Shape& shape) {
    const std::string_view text = view.text;
    const bool isList = shape.isList && !view.standsAlone;
    // A byte-order mark stands between records where files have been joined.
    while (at < text.size() && (isSpace(text[at]) || text[at] == ',' || text.substr(at).starts_with(byteOrderMark))) {
        at += text[at] == byteOrderMark.front() ? byteOrderMark.size() : 1;
    }
    if (at + byteOrderMark.size() > text.size() && !view.reachesEnd) {
        return {.kind = Kind::NeedsMore, .begin = at};
    }
    if (at >= std::min(view.stop, text.size()) || (isList && text[at] == ']')) {
        return {.kind = at < std::min(view.stop, text.size()) ? Kind::Last : Kind::Stop, .begin = at};
    }
    DocumentFrame frame{.kind = Kind::Malformed};
    if (text[at] == '{' || text[at] == '[') {
        frame = frameBrackets(view, at, shape);
    } else if (isList) {
        frame = frameScalar(text, at);
    }
    if (isList && frame.kind == Kind::NeedsMore && view.reachesEnd) {
        return {.kind = Kind::CutShort, .begin = at};
    }
    return frame.kind == Kind::Malformed || (frame.kind == Kind::NeedsMore && view.reachesEnd)
               ? frameMalformed(view, at, shape)
               : frame;
}

std::optional<uint32_t> guessRecord(std::string_view text, uint32_t from, const Shape& shape) {
    for (size_t at = text.find('{', from); at != none; at = text.find('{', at + 1)) {
        const std::optional<size_t> indent = indentAt(text, at);
        const bool followsAnother =
            !indent && lastBefore(text, at) == ',' && text.substr(skipSpace(text, at + 1)).starts_with(shape.firstKey);
        if (indent ? indent == shape.indent || !shape.indent : followsAnother && !shape.indent) {
            return static_cast<uint32_t>(at);
        }
    }
    return std::nullopt;
}

} // namespace batchdesk::json
