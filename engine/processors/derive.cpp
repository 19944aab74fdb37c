#include "engine/expression/binder.h"
#include "engine/processors/kinds.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

/// The items of `set`, each bound to the columns as those before it leave them.
struct Derivation {
    struct Assignment {
        size_t column;
        Formula value;
    };

    Derivation(std::span<const NamedExpression> items, Schema input) : output(std::move(input)) {
        const size_t width = output.size();
        for (const NamedExpression& item : items) {
            Binder binder(output);
            Formula value = binder.bind(item);
            addFields(used, binder.used());
            const size_t column = findField(output, item.name).value_or(output.size());
            if (column == output.size()) {
                output.push_back({.name = item.name, .type = {}});
            }
            output[column].type = value.type();
            assignments.push_back({.column = column, .value = std::move(value)});
        }
        used.resize(width);
    }

    Schema output;
    FieldSet used;
    std::vector<Assignment> assignments;
};

class Derive final : public Processor {
public:
    Derive(Derivation derivation, const Scope& scope) : derivation_(std::move(derivation)), scope_(scope) {}

    [[nodiscard]] Nature nature() const override { return Nature::Pure; }
    void markUsed(FieldSet& used) const override { used = derivation_.used; }

    void process(Batch& batch) override {
        batch.columns.resize(std::max(batch.columns.size(), derivation_.output.size()));
        for (const auto& [column, value] : derivation_.assignments) {
            Frame frame = frameOf(batch, scope_);
            batch.columns[column] = value(frame, batch.selection);
            skipFailures(batch, frame);
        }
    }

private:
    Derivation derivation_;
    const Scope& scope_;
};

ProcessorPlan planDerive(const Options& options) {
    std::vector<NamedExpression> items;
    for (const PlacedText& text : options.texts("set")) {
        items.push_back(parseNamedExpression(text, options.params()));
        if (!items.back().hasAlias) {
            refuseAt(text, text.text.size(), phrase("Expected `as NAME`, as in \"upper(name) as name\"."));
        }
    }
    return {.transform = [items](const Schema& input) { return Derivation(items, input).output; },
            .open =
                [items](const Schema& input, const RunContext& context) {
                    return std::make_unique<Derive>(Derivation(items, input), context.scope);
                }};
}

} // namespace

Kind<ProcessorPlan> deriveKind() {
    return {.name = "derive",
            .title = "Work out columns",
            .help = "Works out columns. A known name is replaced, and a new one is added at the end.",
            .options = {{.name = "set",
                         .type = OptionType::TextList,
                         .help = "Items such as \"upper(name) as name\". Each sees the results of those before it.",
                         .required = true,
                         .look = {.label = "Columns to work out", .meaning = Meaning::Expression}}},
            .plan = planDerive};
}

} // namespace batchdesk
