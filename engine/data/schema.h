#pragma once

#include "engine/data/type.h"

#include <optional>
#include <string>
#include <vector>

namespace batchdesk {

struct Field {
    std::string name;
    Type type;

    bool operator==(const Field&) const = default;
};

using Schema = std::vector<Field>;

/// One flag for each field of a schema.
using FieldSet = std::vector<bool>;

/// Flags in `set` what is flagged in `more`, and makes it as long if it is shorter.
void addFields(FieldSet& set, const FieldSet& more);

/// What is left of a name when letter case and spacing do not count: "Order ID" and "order_id" are the same.
std::string comparableName(std::string_view name);

/// The field of exactly that name or, failing that, the first whose comparable name is the same.
std::optional<size_t> findField(const Schema& schema, std::string_view name);

std::vector<std::string> fieldNames(const Schema& schema);

} // namespace batchdesk
