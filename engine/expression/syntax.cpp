#include "engine/expression/syntax.h"

#include "engine/data/schema.h"
#include "engine/system/concat.h"

#include <QString>

namespace batchdesk {
namespace {

constexpr int deepestNesting = 100;

bool isNameCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           static_cast<uint8_t>(c) >= 0x80;
}

class Parser {
public:
    explicit Parser(const PlacedText& source) : source_(source), text_(source.text) { skipSpace(); }

    SelectItem selectItem() {
        SelectItem item{.source = source_, .expression = expression(0), .name = {}};
        const Expression& parsed = item.expression;
        if (parsed.kind != Expression::Kind::Star && takeKeyword("as")) {
            item.name = name("a name after `as`");
        } else if (parsed.kind == Expression::Kind::Call) {
            item.name = text_.substr(parsed.offset, text_.rfind(')', at_) + 1 - parsed.offset);
        } else {
            item.name = parsed.name;
        }
        if (at_ < text_.size()) {
            expected(text_[at_] == ',' ? "one value in each item of the list" : "`as NAME` or the end");
        }
        return item;
    }

private:
    Expression expression(int depth) {
        if (depth > deepestNesting) {
            refuseAt(source_, at_, concat("This is nested more than ", deepestNesting, " levels deep."));
        }
        Expression result{.offset = at_};
        if (take('*')) {
            result.kind = Expression::Kind::Star;
            return result;
        }
        if (take(':')) {
            result.kind = Expression::Kind::Parameter;
        }
        result.name = name("a column, :date or an aggregate such as sum(amount)");
        if (result.kind == Expression::Kind::Column && take('(')) {
            result.kind = Expression::Kind::Call;
            result.distinct = takeKeyword("distinct");
            do {
                result.arguments.push_back(expression(depth + 1));
            } while (take(','));
            if (!take(')')) {
                expected("`)`");
            }
        }
        return result;
    }

    std::string name(std::string_view expectation) {
        std::string result = text_.substr(at_).starts_with('"') ? quotedName() : std::string(takeWord());
        if (result.empty()) {
            expected(expectation);
        }
        return result;
    }

    std::string quotedName() {
        std::string result;
        while (true) {
            const size_t close = text_.find('"', at_ + 1);
            if (close == std::string_view::npos) {
                refuseAt(source_, at_, "This quote is not closed.");
            }
            result += text_.substr(at_ + 1, close - at_ - 1);
            at_ = close + 1;
            if (!text_.substr(at_).starts_with('"')) {
                skipSpace();
                return result;
            }
            result += '"';
        }
    }

    std::string_view takeWord() {
        const size_t start = at_;
        while (at_ < text_.size() && isNameCharacter(text_[at_])) {
            ++at_;
        }
        const std::string_view word = text_.substr(start, at_ - start);
        skipSpace();
        return word;
    }

    bool takeKeyword(std::string_view keyword) {
        const size_t start = at_;
        const std::string_view word = takeWord();
        if (word.size() == keyword.size() && comparableName(word) == keyword) {
            return true;
        }
        at_ = start;
        return false;
    }

    bool take(char c) {
        if (!text_.substr(at_).starts_with(c)) {
            return false;
        }
        ++at_;
        skipSpace();
        return true;
    }

    void skipSpace() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

    [[noreturn]] void expected(std::string_view what) const { refuseAt(source_, at_, concat("Expected ", what, '.')); }

    const PlacedText& source_;
    std::string_view text_;
    size_t at_ = 0;
};

} // namespace

SelectItem parseSelectItem(const PlacedText& source) {
    return Parser(source).selectItem();
}

void refuseAt(const PlacedText& source, size_t offset, std::string_view complaint) {
    const auto characters = static_cast<size_t>(QString::fromStdString(source.text.substr(0, offset)).size());
    throw OptionError(source.place,
                      concat(complaint, "\n    ", source.text, "\n    ", std::string(characters, ' '), '^'));
}

} // namespace batchdesk
