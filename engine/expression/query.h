#pragma once

#include "engine/data/schema.h"
#include "engine/expression/aggregates.h"
#include "engine/expression/formula.h"
#include "engine/expression/syntax.h"

namespace batchdesk {

/// A writer's `where`, `select` and `group_by`, parsed.
struct QuerySyntax {
    std::optional<NamedExpression> where{};
    std::vector<NamedExpression> select{};
    std::vector<PlacedText> groupBy{};
    Params params{};

    /// Those that every writer takes, after `own`.
    static OptionSpecs options(OptionSpecs own);
    /// Throws OptionError.
    static QuerySyntax from(const Options& options);
};

/// The same, checked against the columns that it will be given.
struct Query {
    struct Call {
        Aggregate aggregate = Aggregate::Count;
        /// One of `values`; nothing for count(*).
        std::optional<size_t> argument;
        Type argumentType;
        Type resultType;
    };

    /// Of the rows that are written.
    Schema schema;
    FieldSet used;
    std::optional<Formula> where;
    /// What is worked out for each record: the row to write or, in a summary, the keys and then the calls' arguments.
    std::vector<Formula> values;

    // For a summary.
    std::vector<Type> keyTypes;
    std::vector<Call> calls;
    /// The row to write, from a group's keys and then its calls.
    std::vector<Formula> results;

    /// Throws OptionError.
    static Query bind(const QuerySyntax& syntax, const Schema& input);

    /// Whether it gives one row for each group, at the end, and not one for each record.
    [[nodiscard]] bool summarises() const { return !results.empty(); }
};

} // namespace batchdesk
