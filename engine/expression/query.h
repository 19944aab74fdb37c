#pragma once

#include "engine/data/schema.h"
#include "engine/expression/aggregates.h"
#include "engine/expression/syntax.h"

namespace batchdesk {

/// A writer's `select` and `group_by`, parsed.
struct QuerySyntax {
    std::vector<SelectItem> select;
    std::vector<PlacedText> groupBy;

    static OptionSpecs options();
    /// Throws OptionError.
    static QuerySyntax from(const Options& options);
};

/// The same, checked against the columns that it will be given.
struct Query {
    struct Call {
        Aggregate aggregate = Aggregate::Count;
        /// An input column; nothing for count(*).
        std::optional<size_t> argument;
        Type argumentType;
        Type resultType;
    };
    struct Output {
        enum class From : uint8_t { Input, Key, Call, BusinessDate };
        From from;
        size_t index;
    };

    Schema schema;
    std::vector<Output> outputs;
    /// Input columns.
    std::vector<size_t> keys;
    std::vector<Type> keyTypes;
    std::vector<Call> calls;

    /// Throws OptionError.
    static Query bind(const QuerySyntax& syntax, const Schema& input);

    /// Whether it gives one row for each group, at the end, and not one for each record.
    [[nodiscard]] bool summarises() const { return !keys.empty() || !calls.empty(); }
    void markUsed(FieldSet& used) const;
};

} // namespace batchdesk
