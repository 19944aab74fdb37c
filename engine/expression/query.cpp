#include "engine/expression/query.h"

#include "engine/expression/binder.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

using Kind = Expression::Kind;

bool hasAggregate(const Expression& expression) {
    return aggregateOf(expression) || std::ranges::any_of(expression.arguments, hasAggregate);
}

NamedExpression columnNamed(const std::string& name, Place place) {
    return {.source = {.text = name, .place = place}, .expression = {.name = name, .end = name.size()}, .name = name};
}

class QueryBinder {
public:
    QueryBinder(const QuerySyntax& syntax, const Schema& input) : syntax_(syntax), input_(input), records_(input) {
        for (const PlacedText& key : syntax.groupBy) {
            keys_.push_back(keyOf(key));
            query_.values.push_back(records_.bind(keys_.back()));
            query_.keyTypes.push_back(query_.values.back().type());
        }
        if (syntax.where) {
            query_.where = records_.bindCondition(*syntax.where);
        }
        const bool summarises =
            !keys_.empty() || std::ranges::any_of(syntax.select, hasAggregate, &NamedExpression::expression);
        Binder groups(input,
                      [this](const PlacedText& source, const Expression& part) { return ofGroup(source, part); });
        for (const NamedExpression& item : items()) {
            if (std::ranges::count(query_.schema, item.name, &Field::name) > 0) {
                refuseAt(item.source, item.expression.begin,
                         phrase("Two values are named `%1`. Give one another name with `as`.", item.name));
            }
            Formula formula = (summarises ? groups : records_).bind(item);
            query_.schema.push_back({.name = item.name, .type = formula.type()});
            (summarises ? query_.results : query_.values).push_back(std::move(formula));
        }
        query_.used = records_.used();
    }

    Query take() { return std::move(query_); }

private:
    /// A column, the name of a selected value, or an expression.
    [[nodiscard]] NamedExpression keyOf(const PlacedText& key) const {
        if (findField(input_, key.text)) {
            return columnNamed(key.text, key.place);
        }
        const auto selected = std::ranges::find(syntax_.select, key.text, &NamedExpression::name);
        return selected != syntax_.select.end() ? *selected : parseExpression(key, syntax_.params);
    }

    [[nodiscard]] std::vector<NamedExpression> items() const {
        std::vector<NamedExpression> all;
        const auto addEveryColumn = [&](Place place) {
            for (const Field& field : input_) {
                all.push_back(columnNamed(field.name, place));
            }
        };
        for (const NamedExpression& item : syntax_.select) {
            item.expression.kind == Kind::Star ? addEveryColumn(item.source.place) : all.push_back(item);
        }
        if (all.empty() && keys_.empty()) {
            addEveryColumn({});
        }
        return all.empty() ? keys_ : all;
    }

    std::optional<Formula> ofGroup(const PlacedText& source, const Expression& part) {
        for (size_t key = 0; key < keys_.size(); ++key) {
            if (isKey(part, keys_[key].expression)) {
                return Formula::ofColumn(key, query_.keyTypes[key]);
            }
        }
        if (const std::optional<Aggregate> aggregate = aggregateOf(part)) {
            query_.calls.push_back(callOf(*aggregate, source, part));
            return Formula::ofColumn(keys_.size() + query_.calls.size() - 1, query_.calls.back().resultType);
        }
        if (part.kind == Kind::Column && findField(input_, part.name)) {
            refuseAt(source, part.offset,
                     phrase("`%1` has many values in a summary. Add it to `group_by`, or put it in an aggregate such "
                            "as max(…).",
                            part.name));
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isKey(const Expression& part, const Expression& key) const {
        return part.meansTheSameAs(key) &&
               (part.kind != Kind::Column || findField(input_, part.name) == findField(input_, key.name));
    }

    Query::Call callOf(Aggregate aggregate, const PlacedText& source, const Expression& call) {
        if (call.distinct && aggregate != Aggregate::Count) {
            refuseAt(source, call.offset, phrase("Only count(…) takes `distinct`."));
        }
        const bool isStar = call.arguments.size() == 1 && call.arguments[0].kind == Kind::Star;
        if (call.arguments.size() != 1 || (isStar && (aggregate != Aggregate::Count || call.distinct))) {
            refuseAt(source, call.offset, phrase("%1(…) takes one column or value.", call.name));
        }
        const Expression& argument = call.arguments[0];
        Query::Call bound{.aggregate = call.distinct ? Aggregate::CountDistinct : aggregate,
                          .argument = {},
                          .argumentType = {},
                          .resultType = {}};
        if (!isStar) {
            bound.argument = query_.values.size();
            query_.values.push_back(records_.bind(source, argument));
            bound.argumentType = query_.values.back().type();
        }
        const std::optional<Type> type = aggregateType(bound.aggregate, bound.argumentType);
        if (!type) {
            refuseAt(
                source, argument.begin,
                phrase(
                    "%1(…) needs a number, but `%2` is %3. Give it the `type` integer, decimal or float in `columns`.",
                    call.name, source.text.substr(argument.begin, argument.end - argument.begin),
                    bound.argumentType.name()));
        }
        bound.resultType = *type;
        return bound;
    }

    const QuerySyntax& syntax_;
    const Schema& input_;
    Binder records_;
    std::vector<NamedExpression> keys_;
    Query query_;
};

} // namespace

OptionSpecs QuerySyntax::options(OptionSpecs own) {
    own.push_back({.name = "where",
                   .help = "A condition, such as `amount > 0`. Other records are not written.",
                   .look = {.label = "Only records where", .meaning = Meaning::Expression, .isCommon = true}});
    own.push_back(
        {.name = "select",
         .type = OptionType::TextList,
         .help = "Columns, `*` for all, or expressions such as `sum(amount) as total`. Without it, all columns, or "
                 "those of `group_by`.",
         .look = {.label = "Values", .meaning = Meaning::Expression, .isCommon = true, .example = "All columns"}});
    own.push_back({.name = "group_by",
                   .type = OptionType::TextList,
                   .help = "Write one row for each combination of these columns, selected names or expressions.",
                   .look = {.label = "Group by", .meaning = Meaning::Expression, .isCommon = true}});
    return own;
}

QuerySyntax QuerySyntax::from(const Options& options) {
    QuerySyntax syntax{.groupBy = options.texts("group_by"), .params = options.params()};
    if (options.has("where")) {
        syntax.where = parseExpression(options.placedText("where"), options.params());
    }
    for (const PlacedText& item : options.texts("select")) {
        syntax.select.push_back(parseNamedExpression(item, options.params()));
    }
    return syntax;
}

Query Query::bind(const QuerySyntax& syntax, const Schema& input) {
    return QueryBinder(syntax, input).take();
}

} // namespace batchdesk
