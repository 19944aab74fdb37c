#pragma once

#include "engine/database/address.h"
#include "engine/pipeline/step.h"
#include "engine/system/phrase.h"

namespace batchdesk::database {

/// What a `database` writer's keys say.
struct WriterSettings {
    using Replaces = TargetPlan::Replaces;

    Address address;
    Template table;
    Replaces replaces;
    std::vector<PlacedText> key;
    Params params;

    /// The columns that `replace_date` adds to every row.
    static Schema stamps() {
        return {{.name = "batch_job", .type = {}}, {.name = "business_date", .type = {.kind = TypeKind::Date}}};
    }

    /// What its rows and commits are marked with.
    [[nodiscard]] JobDate stampOf(const Scope& scope) const {
        return {.job = knownName(params, scope), .date = scope.day.date};
    }
    /// Whether running the step again takes out what it wrote before.
    [[nodiscard]] bool removesItsRows() const {
        return replaces == Replaces::TheDate || replaces == Replaces::Everything;
    }
    [[nodiscard]] std::string name(const Scope& scope) const {
        return phrase("the table %1 in %2", table.shown(scope), address.name(scope));
    }
};

} // namespace batchdesk::database
