#include "engine/expression/query.h"

#include "engine/options/suggestion.h"
#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk {
namespace {

using From = Query::Output::From;

class Binder {
public:
    Binder(const QuerySyntax& syntax, const Schema& input)
        : input_(input),
          summarises_(!syntax.groupBy.empty() || std::ranges::any_of(syntax.select, [](const SelectItem& item) {
              return item.expression.kind == Expression::Kind::Call;
          })) {
        for (const PlacedText& key : syntax.groupBy) {
            query_.keys.push_back(findColumn(key, {.name = key.text}));
            query_.keyTypes.push_back(input[query_.keys.back()].type);
        }
        for (const SelectItem& item : syntax.select) {
            addItem(item);
        }
        if (syntax.select.empty()) {
            for (size_t i = 0; i < (summarises_ ? query_.keys.size() : input.size()); ++i) {
                query_.outputs.push_back({.from = summarises_ ? From::Key : From::Input, .index = i});
                query_.schema.push_back(input[summarises_ ? query_.keys[i] : i]);
            }
        }
    }

    Query take() { return std::move(query_); }

private:
    void addItem(const SelectItem& item) {
        const Expression& expression = item.expression;
        switch (expression.kind) {
        case Expression::Kind::Column: addColumn(item, findColumn(item.source, expression), item.name); break;
        case Expression::Kind::Call: addCall(item); break;
        case Expression::Kind::Star:
            for (size_t column = 0; column < input_.size(); ++column) {
                addColumn(item, column, input_[column].name);
            }
            break;
        case Expression::Kind::Parameter:
            if (expression.name != "date") {
                refuseAt(item.source, expression.offset,
                         concat("There is no :", expression.name, ". Did you mean :date?"));
            }
            add(item, {.name = item.name, .type = {.kind = TypeKind::Date}}, {.from = From::BusinessDate, .index = 0});
        }
    }

    void addColumn(const SelectItem& item, size_t column, const std::string& name) {
        const Field field{.name = name, .type = input_[column].type};
        if (!summarises_) {
            add(item, field, {.from = From::Input, .index = column});
            return;
        }
        const auto key = std::ranges::find(query_.keys, column);
        if (key == query_.keys.end()) {
            refuseAt(item.source, item.expression.offset,
                     concat('`', input_[column].name,
                            "` has many values in a summary. Add it to `group_by`, or put it "
                            "in an aggregate such as max(…)."));
        }
        add(item, field, {.from = From::Key, .index = static_cast<size_t>(key - query_.keys.begin())});
    }

    void addCall(const SelectItem& item) {
        const Expression& call = item.expression;
        const Aggregate aggregate = findAggregate(item);
        const Expression& argument = call.arguments.front();
        std::optional<size_t> column;
        if (call.arguments.size() == 1 && argument.kind == Expression::Kind::Column) {
            column = findColumn(item.source, argument);
        } else if (call.arguments.size() > 1 || argument.kind != Expression::Kind::Star ||
                   aggregate != Aggregate::Count) {
            refuseAt(item.source, argument.offset, concat(call.name, "(…) takes one column."));
        }
        const Type argumentType = column ? input_[*column].type : Type{};
        const std::optional<Type> type = aggregateType(aggregate, argumentType);
        if (!type) {
            refuseAt(item.source, argument.offset,
                     concat(call.name, "(…) needs a number, but `", argument.name, "` is ", argumentType.name(),
                            ". Give it the `type` integer, decimal or float in `columns`."));
        }
        add(item, {.name = item.name, .type = *type}, {.from = From::Call, .index = query_.calls.size()});
        query_.calls.push_back({aggregate, column, argumentType, *type});
    }

    static Aggregate findAggregate(const SelectItem& item) {
        static const std::vector<std::string> names = {"count", "sum", "min", "max", "avg"};
        constexpr std::array aggregates = {Aggregate::Count, Aggregate::Sum, Aggregate::Min, Aggregate::Max,
                                           Aggregate::Average};
        const Expression& call = item.expression;
        const auto name = std::ranges::find(names, comparableName(call.name));
        if (name == names.end()) {
            refuseAt(item.source, call.offset,
                     concat("There is no function `", call.name, "`. ", suggestion(call.name, names)));
        }
        const Aggregate aggregate = aggregates.at(static_cast<size_t>(name - names.begin()));
        if (call.distinct && aggregate != Aggregate::Count) {
            refuseAt(item.source, call.offset, "Only count(…) takes `distinct`.");
        }
        return call.distinct ? Aggregate::CountDistinct : aggregate;
    }

    [[nodiscard]] size_t findColumn(const PlacedText& source, const Expression& reference) const {
        const std::optional<size_t> column = findField(input_, reference.name);
        if (!column) {
            refuseAt(
                source, reference.offset,
                concat("There is no column `", reference.name, "`. ", suggestion(reference.name, fieldNames(input_))));
        }
        return *column;
    }

    void add(const SelectItem& item, const Field& field, Query::Output output) {
        if (std::ranges::find(query_.schema, field.name, &Field::name) != query_.schema.end()) {
            refuseAt(item.source, item.expression.offset,
                     concat("Two values are named `", field.name, "`. Give one another name with `as`."));
        }
        query_.schema.push_back(field);
        query_.outputs.push_back(output);
    }

    const Schema& input_;
    bool summarises_;
    Query query_;
};

} // namespace

OptionSpecs QuerySyntax::options() {
    return {{.name = "select",
             .type = OptionType::TextList,
             .help = "The values to write: columns, :date or aggregates, each with an optional `as NAME`."},
            {.name = "group_by",
             .type = OptionType::TextList,
             .help = "Write one row for each combination of these columns, in their order."}};
}

QuerySyntax QuerySyntax::from(const Options& options) {
    QuerySyntax syntax{.select = {}, .groupBy = options.texts("group_by")};
    for (const PlacedText& item : options.texts("select")) {
        syntax.select.push_back(parseSelectItem(item));
    }
    return syntax;
}

Query Query::bind(const QuerySyntax& syntax, const Schema& input) {
    return Binder(syntax, input).take();
}

void Query::markUsed(FieldSet& used) const {
    for (const size_t key : keys) {
        used[key] = true;
    }
    for (const Call& call : calls) {
        if (call.argument) {
            used[*call.argument] = true;
        }
    }
    for (const Output& output : outputs) {
        if (output.from == From::Input) {
            used[output.index] = true;
        }
    }
}

} // namespace batchdesk
