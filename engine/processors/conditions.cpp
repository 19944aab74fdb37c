// `filter` and `validate`, which differ only in what becomes of a record that does not pass.

#include "engine/expression/binder.h"
#include "engine/processors/kinds.h"
#include "engine/system/phrase.h"

#include <QString>

#include <algorithm>

namespace batchdesk {
namespace {

class Condition final : public Processor {
public:
    /// Without a `complaint`, a record that does not pass is filtered.
    Condition(const NamedExpression& syntax, const Schema& input, std::optional<std::string> complaint,
              const Scope& scope)
        : input_(input), binder_(input_), condition_(binder_.bindCondition(syntax)), scope_(scope) {
        if (complaint) {
            const FieldSet& used = binder_.used();
            const auto only = static_cast<size_t>(std::ranges::find(used, true) - used.begin());
            reason_ = {.cause = SkipCause::Invalid,
                       .column = std::ranges::count(used, true) == 1 ? input[only].name : "",
                       .text = *complaint};
        }
    }

    [[nodiscard]] Nature nature() const override { return Nature::Pure; }
    void markUsed(FieldSet& used) const override { used = binder_.used(); }

    void process(Batch& batch) override {
        Frame frame = frameOf(batch, scope_);
        Selection passed = rowsWhere(condition_, frame, batch.selection);
        skipFailures(batch, frame);
        if (reason_) {
            Selection failed;
            std::ranges::set_difference(batch.selection, passed, std::back_inserter(failed));
            for (const Row row : failed) {
                batch.skipRow(row, *reason_);
            }
        }
        batch.selection = std::move(passed);
    }

private:
    Schema input_;
    Binder binder_;
    Formula condition_;
    const Scope& scope_;
    std::optional<SkipReason> reason_;
};

ProcessorPlan planCondition(const NamedExpression& syntax, const std::optional<Template>& complaint) {
    return {.transform =
                [syntax](const Schema& input) {
                    Binder(input).bindCondition(syntax);
                    return input;
                },
            .open =
                [syntax, complaint](const Schema& input, const RunContext& context) {
                    return std::make_unique<Condition>(
                        syntax, input, complaint ? std::optional(complaint->shown(context.scope)) : std::nullopt,
                        context.scope);
                }};
}

ProcessorPlan planValidation(const Options& options) {
    const NamedExpression check = parseExpression(options.placedText("check"), options.params());
    const std::string quoted =
        QString::fromStdString(options.text("check")).simplified().replace('{', "{{").replace('}', "}}").toStdString();
    const PlacedText usual{.text = phrase("The record does not pass the check `%1`.", quoted), .place = {}};
    return planCondition(check, options.has("message") ? Template(options, "message")
                                                       : Template(usual, {}, Template::Style::Strict));
}

} // namespace

Kind<ProcessorPlan> filterKind() {
    return {.name = "filter",
            .title = "Filter",
            .help = "Keeps the records for which a condition is true, and filters the others.",
            .options = {{.name = "where",
                         .help = "The condition, such as \"status <> 'CANCELLED'\".",
                         .required = true,
                         .look = {.label = "Keep records where", .meaning = Meaning::Expression}}},
            .plan = [](const Options& options) {
                return planCondition(parseExpression(options.placedText("where"), options.params()), {});
            }};
}

Kind<ProcessorPlan> validateKind() {
    return {.name = "validate",
            .title = "Validate",
            .help = "Skips the records for which a condition is false or null.",
            .options = {{.name = "check",
                         .help = "The condition, such as \"amount > 0\".",
                         .required = true,
                         .look = {.label = "Must be true", .meaning = Meaning::Expression}},
                        {.name = "message",
                         .help = "The reason to give. Without it, the condition is quoted.",
                         .look = {.label = "Reason", .isCommon = true}}},
            .plan = planValidation};
}

} // namespace batchdesk
