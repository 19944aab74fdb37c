#include "engine/expression/binder.h"

#include "engine/data/printable.h"
#include "engine/expression/conversion.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

using Kind = Expression::Kind;

constexpr auto aggregates = std::to_array<std::pair<std::string_view, Aggregate>>({{"count", Aggregate::Count},
                                                                                   {"sum", Aggregate::Sum},
                                                                                   {"min", Aggregate::Min},
                                                                                   {"max", Aggregate::Max},
                                                                                   {"avg", Aggregate::Average}});

Formula ofScope(const std::string& name) {
    if (name == "job") {
        return {textType, [](Frame& frame, Rows) -> const Column& {
                    Column& result = frame.makeColumn(textType);
                    std::ranges::fill(result.values<Text>(), frame.scope.day.job);
                    return result;
                }};
    }
    const Type type = name == "date" ? dateType : integerType;
    return {type, [type](Frame& frame, Rows) -> const Column& {
                Column& result = frame.makeColumn(type);
                std::ranges::fill(result.values<int64_t>(),
                                  type == dateType ? dayNumber(frame.scope.day.date) : frame.scope.runId);
                return result;
            }};
}

/// `arguments` are the value, and then the digits and places of decimal(18, 2).
Formula cast(const std::string& name, Arguments arguments) {
    static const std::map<std::string_view, std::string_view> sqlNames = {
        {"varchar", "text"}, {"int", "integer"},  {"bigint", "integer"},     {"numeric", "decimal"},
        {"real", "float"},   {"double", "float"}, {"timestamp", "datetime"}, {"bool", "boolean"}};
    const auto sqlName = sqlNames.find(name);
    const auto known = std::ranges::find(typeNames, sqlName != sqlNames.end() ? sqlName->second : name);
    if (known == typeNames.end()) {
        throw Mismatch(phrase("There is no type `%1`. %2", name,
                              suggestion(name, std::vector<std::string>(typeNames.begin(), typeNames.end()))));
    }
    Type type{.kind = static_cast<TypeKind>(known - typeNames.begin())};
    if (arguments.size() > (type.kind == TypeKind::Decimal ? 3U : 1U)) {
        throw Mismatch(phrase("Only a decimal takes sizes, as in decimal(18, 2)."));
    }
    if (type.kind == TypeKind::Decimal && arguments.size() != 2) {
        type.scale = arguments.size() == 1 ? 2 : writtenPlaces(arguments[2], 0);
    }
    return convert(arguments[0], type);
}

Formula explainingFailures(const Formula& formula, std::string text) {
    return {formula.type(), [formula, text = std::move(text)](Frame& frame, Rows rows) -> const Column& {
                const size_t earlier = frame.failures.size();
                const Column& result = formula(frame, rows);
                for (Failure& failure : std::span(frame.failures).subspan(earlier)) {
                    failure.text = phrase("`%1` cannot be worked out: %2.", text, failure.text);
                }
                return result;
            }};
}

bool isOperator(std::string_view name) {
    constexpr std::array words = {"and",     "or",   "not",    "in",   "like", "ilike",
                                  "between", "case", "negate", "true", "false"};
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string_view::npos ||
           std::ranges::count(words, name) > 0;
}

auto families() {
    return std::array{arithmeticFunctions(), logicFunctions(), textFunctions(), dateFunctions()};
}

std::string noSuchColumn(const Schema& schema, const std::string& name) {
    return phrase("There is no column `%1`. %2", name, suggestion(name, fieldNames(schema)));
}

} // namespace

std::vector<std::string> functionNames() {
    std::vector<std::string> names;
    for (const std::span<const Function> family : families()) {
        for (const Function& function : family) {
            names.emplace_back(function.name);
        }
    }
    for (const auto& [known, aggregate] : aggregates) {
        names.emplace_back(known);
    }
    std::erase_if(names, [](const std::string& name) { return isOperator(name); });
    std::ranges::sort(names);
    return names;
}

const Function& findFunction(const std::string& name) {
    for (const std::span<const Function> family : families()) {
        if (const auto function = std::ranges::find(family, name, &Function::name); function != family.end()) {
            return *function;
        }
    }
    const std::string advice = suggestion(name, functionNames());
    throw Mismatch(phrase("There is no function `%1`. %2", name,
                          advice.starts_with("Did") ? advice : phrase("The manual's page on expressions lists them.")));
}

Formula Binder::bind(const PlacedText& source, const Expression& expression) {
    constexpr size_t shown = 120;
    return explainingFailures(bindPart(source, expression),
                              excerpt(source.text.substr(expression.begin, expression.end - expression.begin), shown));
}

Formula Binder::bindCondition(const NamedExpression& item) {
    Formula condition = bind(item);
    if (condition.type() != booleanType) {
        refuseAt(item.source, item.expression.begin,
                 phrase("This must be a condition, such as amount > 0, but it is %1.", condition.type().name()));
    }
    return condition;
}

Formula Binder::bindPart(const PlacedText& source, const Expression& part) {
    if (std::optional<Formula> substitute = substitute_ ? substitute_(source, part) : std::nullopt) {
        return *substitute;
    }
    try {
        switch (part.kind) {
        case Kind::Column: return bindColumn(source, part);
        case Kind::Parameter: return ofScope(part.name);
        case Kind::Number: return numberConstant(part.name);
        case Kind::Text: return Formula::ofText(part.name);
        case Kind::Null: return Formula::ofNull();
        case Kind::Cast: return cast(part.name, bindArguments(source, part));
        case Kind::Call:
        case Kind::Operator: return bindCall(source, part);
        case Kind::Star: break;
        }
        throw Mismatch(phrase("`*` can stand only alone in `select`, or in count(*)."));
    } catch (const Mismatch& mismatch) {
        refuseAt(source, part.offset, mismatch.what());
    }
}

Formula Binder::bindColumn(const PlacedText& source, const Expression& reference) {
    const std::optional<size_t> column = findField(input_, reference.name);
    if (!column) {
        throw Mismatch(concat(noSuchColumn(input_, reference.name),
                              source.text[reference.offset] == '"' ? phrase(" Text goes in 'single quotes'.") : ""));
    }
    used_[*column] = true;
    return Formula::ofColumn(*column, input_[*column].type);
}

Formula Binder::bindCall(const PlacedText& source, const Expression& call) {
    if (aggregateOf(call)) {
        throw Mismatch(
            phrase("%1(…) sums up many records, so it can stand only in a writer's `select`, and not inside another.",
                   call.name));
    }
    const Function& function = findFunction(call.name);
    if (const size_t count = call.arguments.size();
        count < function.fewestArguments || count > function.mostArguments || call.distinct) {
        const std::string range = function.mostArguments == Function::anyNumber
                                      ? phrase("%1 or more values", function.fewestArguments)
                                      : phrase("%1 or %2 values", function.fewestArguments, function.mostArguments);
        const std::string wanted =
            function.mostArguments > function.fewestArguments ? range : counted(function.fewestArguments, "value");
        throw Mismatch(call.distinct ? phrase("Only count(…) takes `distinct`.")
                                     : phrase("%1(…) takes %2.", call.name, wanted));
    }
    const bool roundsQuotient = call.name == "round" && call.arguments[0].kind == Kind::Operator &&
                                call.arguments[0].name == "/" &&
                                !(substitute_ && substitute_(source, call.arguments[0]));
    return roundsQuotient ? bindQuotientToRound(source, call) : function.make(bindArguments(source, call));
}

/// Rounding a quotient that has been rounded already could go the wrong way, so it is made with the places wanted.
Formula Binder::bindQuotientToRound(const PlacedText& source, const Expression& round) {
    const std::vector<Formula> parts = bindArguments(source, round.arguments[0]);
    const Formula places = round.arguments.size() > 1 ? bindPart(source, round.arguments[1]) : integerConstant(0);
    Formula quotient = findFunction("/").make(parts);
    if (const int scale = writtenPlaces(places); quotient.type().kind == TypeKind::Decimal && scale >= 0) {
        quotient = divideExactly(asNumber(parts[0]), asNumber(parts[1]), scale);
    }
    return findFunction("round").make(std::array{quotient, places});
}

std::vector<Formula> Binder::bindArguments(const PlacedText& source, const Expression& call) {
    std::vector<Formula> arguments;
    arguments.reserve(call.arguments.size());
    for (const Expression& argument : call.arguments) {
        arguments.push_back(bindPart(source, argument));
    }
    return arguments;
}

std::optional<Aggregate> aggregateOf(const Expression& expression) {
    const auto found = std::ranges::find(aggregates, expression.name, [](const auto& entry) { return entry.first; });
    return expression.kind == Kind::Call && found != aggregates.end() ? std::optional(found->second) : std::nullopt;
}

size_t requireField(const Schema& schema, const PlacedText& name) {
    const std::optional<size_t> column = findField(schema, name.text);
    if (!column) {
        throw OptionError(name.place, noSuchColumn(schema, name.text));
    }
    return *column;
}

std::vector<size_t> requireFields(const Schema& schema, std::span<const PlacedText> names) {
    std::vector<size_t> columns(names.size());
    std::ranges::transform(names, columns.begin(),
                           [&schema](const PlacedText& name) { return requireField(schema, name); });
    return columns;
}

} // namespace batchdesk
