#pragma once

#include "engine/data/schema.h"
#include "engine/expression/aggregates.h"
#include "engine/expression/formula.h"
#include "engine/expression/syntax.h"

namespace batchdesk {

/// Checks expressions against the columns that they will be given, and makes formulas of them. Mistakes throw
/// OptionError, which points at the place.
class Binder {
public:
    /// Offered each part of an expression first. Nothing leaves the part to the binder.
    using Substitute = std::function<std::optional<Formula>(const PlacedText&, const Expression&)>;

    /// `input` outlives it.
    explicit Binder(const Schema& input, Substitute substitute = {})
        : input_(input), substitute_(std::move(substitute)), used_(input.size()) {}

    /// A row that fails has a sentence that quotes the expression.
    Formula bind(const PlacedText& source, const Expression& expression);
    Formula bind(const NamedExpression& item) { return bind(item.source, item.expression); }
    Formula bindCondition(const NamedExpression& item);

    /// The columns that the formulas so far look at.
    [[nodiscard]] const FieldSet& used() const { return used_; }

private:
    Formula bindPart(const PlacedText& source, const Expression& part);
    Formula bindColumn(const PlacedText& source, const Expression& reference);
    Formula bindCall(const PlacedText& source, const Expression& call);
    Formula bindQuotientToRound(const PlacedText& source, const Expression& round);
    std::vector<Formula> bindArguments(const PlacedText& source, const Expression& call);

    const Schema& input_;
    Substitute substitute_;
    FieldSet used_;
};

/// Nothing unless `expression` is a call of one.
std::optional<Aggregate> aggregateOf(const Expression& expression);

/// Of those that are called with brackets, the aggregates too, in order.
std::vector<std::string> functionNames();

/// The position of the column that a job names. Throws OptionError.
size_t requireField(const Schema& schema, const PlacedText& name);
std::vector<size_t> requireFields(const Schema& schema, std::span<const PlacedText> names);

} // namespace batchdesk
