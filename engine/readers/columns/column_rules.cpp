#include "engine/readers/columns/column_rules.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/expression/conversion.h"
#include "engine/readers/columns/column_spec.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>

namespace batchdesk {
namespace {

struct Rule {
    size_t column;
    Formula isBroken;
    /// The end of a sentence about the value.
    std::string complaint;
};

Formula call(std::string_view operation, const std::vector<Formula>& arguments) {
    return findFunction(std::string(operation)).make(arguments);
}

class RuleMaker {
public:
    RuleMaker(const Options& options, size_t column, Type type, std::vector<Rule>& rules)
        : options_(options), column_(column), value_(Formula::ofColumn(column, type)), rules_(rules) {}

    void addAll() {
        add("min", [this] {
            return std::pair(call("<", {value_, ordered("min")}),
                             phrase("is less than %1, the column's `min`", options_.text("min")));
        });
        add("max", [this] {
            return std::pair(call(">", {value_, ordered("max")}),
                             phrase("is more than %1, the column's `max`", options_.text("max")));
        });
        add("max_length", [this] { return tooLong(); });
        add("one_of", [this] { return notListed(); });
        add("pattern", [this] { return unlikePattern(); });
    }

private:
    using Made = std::pair<Formula, std::string>;

    void add(std::string_view key, const std::function<Made()>& make) {
        try {
            if (options_.has(key)) {
                auto [isBroken, complaint] = make();
                rules_.push_back(
                    {.column = column_, .isBroken = std::move(isBroken), .complaint = std::move(complaint)});
            }
        } catch (const Mismatch& mismatch) {
            options_.refuse(key, phrase("does not suit this column. %1", mismatch.what()));
        }
    }

    [[nodiscard]] Formula ordered(std::string_view key) const {
        if (value_.type() == textType && !std::holds_alternative<std::string>(options_.find(key)->content)) {
            throw Mismatch(phrase("It is text, in which 10 comes before 9. Give it a `type`."));
        }
        return Formula::ofText(options_.text(key));
    }

    [[nodiscard]] Made tooLong() const {
        const int64_t most = options_.integer("max_length", 0, INT64_MAX);
        return {call(">", {call("length", {convert(value_, textType)}), integerConstant(most)}),
                phrase("is longer than %1, the column's `max_length`", counted(most, "character"))};
    }

    [[nodiscard]] Made notListed() const {
        std::vector<Formula> arguments = {value_};
        std::vector<std::string> choices;
        for (const PlacedText& choice : options_.texts("one_of")) {
            arguments.push_back(Formula::ofText(choice.text));
            choices.push_back(choice.text);
        }
        constexpr size_t shown = 200;
        return {call("not", {call("in", arguments)}),
                phrase("is not in the column's `one_of`: %1", excerpt(joined(choices), shown))};
    }

    [[nodiscard]] Made unlikePattern() const {
        const std::string pattern = options_.text("pattern");
        call("regexp_like",
             {Formula::ofText(""), Formula::ofText(pattern)}); // Alone, so that it cannot break out of the anchors.
        const Formula whole =
            Formula::ofText(QRegularExpression::anchoredPattern(QString::fromStdString(pattern)).toStdString());
        return {call("not", {call("regexp_like", {convert(value_, textType), whole})}),
                phrase("does not match the column's `pattern`, %1", pattern)};
    }

    const Options& options_;
    size_t column_;
    Formula value_;
    std::vector<Rule>& rules_;
};

class RuleCheck final : public Processor {
public:
    RuleCheck(std::vector<Rule> rules, Schema schema, const Scope& scope)
        : rules_(std::move(rules)), schema_(std::move(schema)), scope_(scope) {}

    [[nodiscard]] Nature nature() const override { return Nature::Pure; }

    void markUsed(FieldSet& used) const override {
        for (const Rule& rule : rules_) {
            used[rule.column] = true;
        }
    }

    void process(Batch& batch) override {
        Frame frame = frameOf(batch, scope_);
        for (const Rule& rule : rules_) {
            const std::string& name = schema_[rule.column].name;
            for (const Row row : rowsWhere(rule.isBroken, frame, batch.selection)) {
                batch.skipRow(row,
                              {.cause = SkipCause::Invalid,
                               .column = name,
                               .text = complaintOf(name, valueText(batch.columns[rule.column], row), rule.complaint)});
            }
        }
        skipFailures(batch, frame);
    }

private:
    std::vector<Rule> rules_;
    Schema schema_;
    const Scope& scope_;
};

} // namespace

std::optional<ProcessorPlan> planRules(const Options& reader, std::span<const ColumnSpec> columns) {
    std::vector<Rule> rules;
    for (size_t column = 0; column < columns.size(); ++column) {
        const Options options = reader.inner(reader.list("columns")[column], ColumnSpec::options(), phrase("a column"));
        RuleMaker(options, column, columns[column].field.type, rules).addAll();
    }
    if (rules.empty()) {
        return std::nullopt;
    }
    return ProcessorPlan{.open = [rules](const Schema& schema, const RunContext& context) {
        return std::make_unique<RuleCheck>(rules, schema, context.scope);
    }};
}

} // namespace batchdesk
