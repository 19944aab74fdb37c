#include "engine/readers/json/json_document.h"

#include "engine/data/printable.h"
#include "engine/options/suggestion.h"
#include "engine/readers/json/json_syntax.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <ranges>

namespace batchdesk::json {
namespace {

/// Goes through a text a byte at a time, and lets go of what is behind it.
class Walker {
public:
    Walker(TextSource& text, const std::string& file, TextPlace start) : text_(text), file_(file), place_(start) {}

    [[nodiscard]] TextPlace place() const { return place_; }
    /// Nothing if the line has more than space before this place.
    [[nodiscard]] std::optional<size_t> indent() const { return indent_; }

    /// The next byte that is not space; 0 at the end.
    char peek() {
        while (isSpace(peekByte())) {
            takeByte();
        }
        return peekByte();
    }

    bool take(char wanted) { return peek() == wanted && takeByte() == wanted; }

    /// Gives the start of it, with its escapes as they are.
    std::string takeString() {
        constexpr size_t longestKept = 1000;
        std::string kept;
        takeByte();
        for (bool isEscaped = false; isEscaped || peekByte() != '"';) {
            const char c = takeByte();
            isEscaped = !isEscaped && c == '\\';
            kept.append(kept.size() < longestKept ? 1 : 0, c);
        }
        takeByte();
        return kept;
    }

    /// Up to the comma or the bracket after a value.
    void skipValue() {
        for (int depth = 0; depth > 0 || (peek() != ',' && peek() != '}' && peek() != ']');) {
            if (peek() == '"') {
                takeString();
                continue;
            }
            const char c = takeByte();
            depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
            if (depth > deepestNesting) {
                SplitResult{.outcome = SplitResult::Outcome::TooDeep}.requireComplete(file_, place_.line);
            }
        }
    }

    [[noreturn]] void fail(std::string_view expected) {
        if (peek() == '\0') {
            takeByte();
        }
        throw Fault(phrase("Line %1 of %2 has \"%3\" where %4.", place_.line, file_,
                           excerpt(std::string_view(buffer_).substr(inBuffer_), 30), expected));
    }

private:
    char peekByte() {
        if (inBuffer_ == buffer_.size()) {
            constexpr size_t size = size_t{16} * 1024;
            text_.release(place_.offset - std::min<uint64_t>(place_.offset, size));
            buffer_ = readText(text_, place_.offset, size);
            inBuffer_ = 0;
        }
        return buffer_[inBuffer_];
    }

    char takeByte() {
        const char c = peekByte();
        if (buffer_.empty()) {
            SplitResult{.outcome = SplitResult::Outcome::CutShort}.requireComplete(file_, place_.line);
        }
        ++inBuffer_;
        ++place_.offset;
        place_.line += c == '\r' || (c == '\n' && last_ != '\r') ? 1 : 0;
        indent_ = indent_ && isSpace(c) ? std::optional(*indent_ + 1) : std::nullopt;
        indent_ = isLineEnd(c) ? 0 : indent_;
        return last_ = c;
    }

    TextSource& text_;
    const std::string& file_;
    TextPlace place_;
    std::optional<size_t> indent_ = 0;
    std::string buffer_;
    size_t inBuffer_ = 0;
    char last_ = 0;
};

bool isKey(std::string_view inside, const std::string& key) {
    return QString::fromStdString(unescaped(inside)).compare(QString::fromStdString(key), Qt::CaseInsensitive) == 0;
}

void enterKey(Walker& walker, const std::string& key, const std::string& file) {
    if (!walker.take('{')) {
        walker.fail(phrase("`records` expects an object that has \"%1\"", key));
    }
    constexpr size_t mostNamed = 30;
    std::vector<std::string> others;
    for (; walker.peek() == '"'; walker.take(',')) {
        const std::string name = walker.takeString();
        if (!walker.take(':')) {
            walker.fail(phrase("a colon was expected"));
        }
        if (isKey(name, key)) {
            return;
        }
        others.resize(std::min(others.size() + 1, mostNamed), excerpt(name));
        walker.skipValue();
    }
    if (walker.peek() != '}') {
        walker.fail(phrase("a key was expected"));
    }
    throw Fault(phrase("%1 has no \"%2\", which `records` names. %3", file, key, suggestion(key, others)));
}

/// Takes a value, unless it finds the array.
bool findArrayOfObjects(Walker& walker, std::vector<std::string>& path) {
    constexpr uint64_t farthest = uint64_t{1} << 20;
    constexpr size_t deepest = 8;
    if (walker.take('[')) {
        if (walker.peek() == '{') {
            return true;
        }
        do {
            walker.skipValue();
        } while (walker.place().offset < farthest && walker.take(','));
        walker.take(']');
    } else if (path.size() < deepest && walker.take('{')) {
        for (; walker.peek() == '"' && walker.place().offset < farthest; walker.take(',')) {
            path.push_back(unescaped(walker.takeString()));
            if (walker.take(':') && findArrayOfObjects(walker, path)) {
                return true;
            }
            path.pop_back();
        }
        walker.take('}');
    } else {
        walker.skipValue();
    }
    return false;
}

} // namespace

std::vector<std::string> guessPath(const FileOpening& opening) {
    Walker walker(opening.text, opening.file, opening.start);
    std::vector<std::string> path;
    findArrayOfObjects(walker, path);
    return path;
}

Opening openDocument(const FileOpening& opening, std::span<const std::string> path) {
    Walker walker(opening.text, opening.file, opening.start);
    for (const std::string& key : path) {
        enterKey(walker, key, opening.file);
    }
    const bool isList = walker.take('[');
    if (!isList && !path.empty()) {
        walker.fail(phrase("`records` expects an array"));
    }
    walker.peek();
    Opening opened{.start = walker.place(), .shape = {.isList = isList, .indent = walker.indent()}};
    // The first record may be a damaged one, so this goes by the first that starts as it should.
    static const QRegularExpression start(R"((?:^|,|[\r\n]([ \t]*))\{\s*("[^"{}\r\n]*")\s*:)");
    const QRegularExpressionMatch match =
        start.match(QString::fromLatin1(readText(opening.text, opened.start.offset, 4096)));
    opened.shape.firstKey = match.captured(2).toLatin1().toStdString();
    if (match.hasCaptured(1) && opened.shape.indent) {
        opened.shape.indent = std::min(*opened.shape.indent, static_cast<size_t>(match.capturedLength(1)));
    }
    return opened;
}

void closeDocument(TextSource& text, const std::string& file, TextPlace end, std::span<const std::string> path) {
    Walker walker(text, file, end);
    if (!walker.take(']')) {
        walker.fail(phrase("the end of the records was expected"));
    }
    for (const std::string& key : std::views::reverse(path)) {
        while (walker.take(',')) {
            if (walker.peek() == '"' && isKey(walker.takeString(), key)) {
                throw Fault(
                    phrase("%1 has \"%2\" more than once, so there is no telling which `records` means.", file, key));
            }
            walker.skipValue();
        }
        if (!walker.take('}')) {
            walker.fail(phrase("the document should close, so some of its records may be damaged"));
        }
    }
    if (walker.peek() != '\0') {
        walker.fail(phrase("the document has ended, so some of its records would not be read"));
    }
}

} // namespace batchdesk::json
