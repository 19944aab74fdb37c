#include "engine/expression/syntax.h"

#include "engine/data/schema.h"
#include "engine/expression/tokens.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QString>
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

namespace batchdesk {
namespace {

using Kind = Expression::Kind;

constexpr int deepestNesting = 100;
/// A chain such as a + b + c is as deep as it is long, and is worked out by recursion.
constexpr int mostOperators = 1000;

/// One function for each level of precedence, loosest first.
class Parser {
public:
    Parser(const PlacedText& source, const Params& params) : source_(source), params_(params), tokens_(source) {}

    NamedExpression whole(bool takesAlias) {
        NamedExpression item{.source = source_, .expression = expression(), .name = {}};
        const Expression& parsed = item.expression;
        item.hasAlias = takesAlias && parsed.kind != Kind::Star && tokens_.take("as");
        if (item.hasAlias) {
            item.name = name(phrase("a name after `as`"));
        } else if (parsed.kind == Kind::Column) {
            item.name = parsed.name;
        } else {
            const bool isParam = source_.text[parsed.begin] == ':' && parsed.arguments.empty();
            const size_t begin = parsed.begin + (isParam ? 1 : 0);
            item.name = source_.text.substr(begin, parsed.end - begin);
        }
        if (tokens_.startsWith(',')) {
            tokens_.expected(takesAlias ? phrase("one value in each item of the list, and a point in a number")
                                        : phrase("no comma here. A number has a point, as in 100.50"));
        }
        if (!tokens_.atEnd()) {
            tokens_.expected(takesAlias ? phrase("an operator, `as NAME` or the end")
                                        : phrase("an operator or the end"));
        }
        return item;
    }

private:
    using Level = Expression (Parser::*)();

    Expression expression() { return nested(&Parser::disjunction); }
    Expression disjunction() { return chain({"or"}, &Parser::conjunction); }
    Expression conjunction() { return chain({"and"}, &Parser::negation); }
    Expression negation() { return prefixed("not", "not", &Parser::negation, &Parser::comparison); }

    Expression comparison() {
        Expression left = concatenation();
        const size_t at = tokens_.position();
        if (const std::string_view sign = takeOneOf({"<=", ">=", "<>", "!=", "==", "=", "<", ">"}); !sign.empty()) {
            const std::string_view unequal = sign == "!=" ? "<>" : sign;
            return apply(sign == "==" ? "=" : unequal, at, std::move(left), concatenation());
        }
        const bool isNullTest = tokens_.take("is");
        const bool isNegated = tokens_.take("not");
        const std::string_view word = isNullTest ? "is null" : takeOneOf({"in", "between", "like", "ilike"});
        if (word.empty()) {
            if (isNegated) {
                tokens_.expected(phrase("`in`, `between` or `like`"));
            }
            return left;
        }
        Expression test = apply(word, at, std::move(left));
        takeOperandsOf(test);
        return isNegated ? apply("not", at, ended(std::move(test))) : ended(std::move(test));
    }

    void takeOperandsOf(Expression& test) {
        if (test.name == "is null") {
            tokens_.expect("null");
        } else if (test.name == "in") {
            tokens_.expect("(");
            takeArguments(test);
        } else {
            test.arguments.push_back(concatenation());
            if (test.name == "between") {
                tokens_.expect("and");
            }
            if (test.name == "between" || tokens_.take("escape")) {
                test.arguments.push_back(concatenation());
            }
        }
    }

    Expression concatenation() { return chain({"||"}, &Parser::sum); }
    Expression sum() { return chain({"+", "-"}, &Parser::product); }
    Expression product() { return chain({"*", "/", "%"}, &Parser::signedValue); }
    Expression signedValue() { return prefixed("-", "negate", &Parser::signedValue, &Parser::value); }

    Expression value() {
        Expression result{.begin = tokens_.position(), .offset = tokens_.position()};
        if (tokens_.take("(")) {
            const size_t begin = result.begin;
            result = expression();
            result.begin = begin;
            tokens_.expect(")");
        } else if (tokens_.take("*")) {
            result.kind = Kind::Star;
        } else if (tokens_.take(":")) {
            takeParameter(result);
        } else if (tokens_.startsWith('\'')) {
            result.kind = Kind::Text;
            result.name = tokens_.takeQuoted();
        } else if (result.name = tokens_.takeNumber(); !result.name.empty()) {
            result.kind = Kind::Number;
        } else if (tokens_.take("null")) {
            result.kind = Kind::Null;
        } else if (result.name = takeOneOf({"true", "false"}); !result.name.empty()) {
            result.kind = Kind::Operator;
        } else if (tokens_.take("case")) {
            takeCase(result);
        } else {
            takeColumnOrCall(result);
        }
        return ended(std::move(result));
    }

    void takeParameter(Expression& result) {
        result.name = name(phrase("the name of a param"));
        std::vector<std::string> known = {"date", "job", "run_id"};
        if (std::ranges::count(known, result.name) > 0 && !params_.contains(result.name)) {
            result.kind = Kind::Parameter;
        } else if (const auto param = params_.find(result.name); param != params_.end()) {
            result.kind = Kind::Text;
            result.name = param->second;
        } else {
            std::ranges::transform(params_, std::back_inserter(known), &Params::value_type::first);
            refuseAt(source_, result.offset,
                     phrase("There is no :%1. %2", result.name, suggestion(result.name, known)));
        }
    }

    /// Its arguments are the subject if it has one, then each `when` and `then`, and last the `else`.
    void takeCase(Expression& result) {
        result.kind = Kind::Operator;
        result.name = "case";
        if (!tokens_.take("when")) {
            result.name = "case of";
            result.arguments.push_back(expression());
            tokens_.expect("when");
        }
        do {
            result.arguments.push_back(expression());
            tokens_.expect("then");
            result.arguments.push_back(expression());
        } while (tokens_.take("when"));
        result.arguments.push_back(tokens_.take("else") ? expression() : Expression{.kind = Kind::Null});
        tokens_.expect("end");
    }

    void takeColumnOrCall(Expression& result) {
        const bool isQuoted = tokens_.startsWith('"');
        result.name = name(phrase("a column, a value or a function"));
        if (isQuoted) {
            return;
        }
        const std::string word = absl::AsciiStrToLower(result.name);
        if ((word == "date" || word == "timestamp") && tokens_.startsWith('\'')) {
            result.kind = Kind::Cast;
            result.name = word;
            result.arguments.push_back(value());
        } else if (tokens_.take("(")) {
            result.kind = Kind::Call;
            result.name = word;
            takeInsideOfCall(result);
        }
    }

    void takeInsideOfCall(Expression& call) {
        if (call.name == "cast") {
            call.kind = Kind::Cast;
            call.arguments.push_back(expression());
            tokens_.expect("as");
            call.offset = tokens_.position();
            call.name = absl::AsciiStrToLower(name(phrase("a type")));
            if (tokens_.take("(")) {
                takeArguments(call);
            }
            tokens_.expect(")");
        } else if (call.name == "extract") {
            call.name = absl::AsciiStrToLower(name(phrase("a part of a date, such as year")));
            tokens_.expect("from");
            takeArguments(call);
        } else if (!tokens_.take(")")) {
            call.distinct = tokens_.take("distinct");
            takeArguments(call);
        }
    }

    void takeArguments(Expression& call) {
        do {
            call.arguments.push_back(expression());
        } while (tokens_.take(","));
        tokens_.expect(")");
    }

    Expression chain(std::initializer_list<std::string_view> signs, Level operand) {
        Expression left = (this->*operand)();
        while (true) {
            const size_t at = tokens_.position();
            const std::string_view sign = takeOneOf(signs);
            if (sign.empty()) {
                return left;
            }
            left = apply(sign, at, std::move(left), (this->*operand)());
        }
    }

    Expression prefixed(std::string_view sign, std::string_view operation, Level operand, Level otherwise) {
        const size_t at = tokens_.position();
        return tokens_.take(sign) ? apply(operation, at, nested(operand)) : (this->*otherwise)();
    }

    Expression nested(Level level) {
        if (++depth_ > deepestNesting + 1) {
            refuseAt(source_, tokens_.position(), phrase("This is nested more than %1 levels deep.", deepestNesting));
        }
        Expression result = (this->*level)();
        --depth_;
        return result;
    }

    Expression apply(std::string_view operation, size_t at, Expression first, std::optional<Expression> second = {}) {
        if (++operators_ > mostOperators) {
            refuseAt(source_, at, phrase("This is over the limit of 1,000 operators. For many values, use `in (…)`."));
        }
        Expression result{
            .kind = Kind::Operator, .name = std::string(operation), .begin = std::min(at, first.begin), .offset = at};
        result.arguments.push_back(std::move(first));
        if (second) {
            result.arguments.push_back(std::move(*second));
        }
        return ended(std::move(result));
    }

    [[nodiscard]] Expression ended(Expression expression) const {
        expression.end = tokens_.lastEnd();
        return expression;
    }

    std::string_view takeOneOf(std::initializer_list<std::string_view> pieces) {
        const auto found = std::ranges::find_if(pieces, [this](std::string_view piece) { return tokens_.take(piece); });
        return found == pieces.end() ? "" : *found;
    }

    std::string name(std::string_view expectation) {
        std::string result = tokens_.startsWith('"') ? tokens_.takeQuoted() : std::string(tokens_.takeWord());
        if (result.empty()) {
            tokens_.expected(expectation);
        }
        return result;
    }

    const PlacedText& source_;
    const Params& params_;
    Tokens tokens_;
    int depth_ = 0;
    int operators_ = 0;
};

} // namespace

bool Expression::meansTheSameAs(const Expression& other) const {
    return kind == other.kind && distinct == other.distinct &&
           (kind == Kind::Column ? comparableName(name) == comparableName(other.name) : name == other.name) &&
           std::ranges::equal(arguments, other.arguments, &Expression::meansTheSameAs);
}

NamedExpression parseExpression(const PlacedText& source, const Params& params) {
    return Parser(source, params).whole(false);
}

NamedExpression parseNamedExpression(const PlacedText& source, const Params& params) {
    return Parser(source, params).whole(true);
}

std::string spellColumn(const std::string& name) {
    try {
        const Expression bare = parseExpression({.text = name, .place = {}}, {}).expression;
        if (bare.kind == Kind::Column && bare.name == name) {
            return name;
        }
    } catch (const OptionError&) { // NOLINT(bugprone-empty-catch): that is the answer.
    }
    return concat('"', absl::StrReplaceAll(name, {{"\"", "\"\""}}), '"');
}

void refuseAt(const PlacedText& source, size_t offset, std::string_view complaint) {
    const std::string& text = source.text;
    const size_t begin = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
    const auto characters = static_cast<size_t>(QString::fromStdString(text.substr(begin, offset - begin)).size());
    throw OptionError(source.place,
                      concat(complaint, "\n    ", text.substr(begin, text.find('\n', offset) - begin), "\n    ",
                             std::string(characters, ' '), '^'),
                      {}, offset);
}

} // namespace batchdesk
