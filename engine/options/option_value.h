#pragma once

#include "engine/system/errors.h"

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace batchdesk {

/// Where something stands in a job file. Both count from 1; 0 is unknown.
struct Place {
    int line = 0;
    int column = 0;
};

/// A mistake in a job file. Whoever knows the file adds its name.
class OptionError : public UsageError {
public:
    OptionError(Place place, const std::string& message) : UsageError(message), place_(place) {}
    [[nodiscard]] Place place() const { return place_; }

private:
    Place place_;
};

/// A value as a job file gave it, before it is checked.
struct OptionValue {
    struct List {
        std::vector<OptionValue> items;
    };
    struct Table {
        std::vector<OptionValue> entries;
    };
    /// A number with a fraction, a date or a time.
    struct Other {
        std::string description;
        std::string spelling;
    };

    /// Empty for an item of a list.
    std::string key;
    Place place;
    std::variant<std::string, int64_t, bool, List, Table, Other> content;
};

/// Neither a list nor a table.
inline bool isSingle(const OptionValue& value) {
    return !std::holds_alternative<OptionValue::List>(value.content) &&
           !std::holds_alternative<OptionValue::Table>(value.content);
}

/// A list's items or a table's entries; otherwise none.
inline std::span<const OptionValue> innerValues(const OptionValue& value) {
    if (const auto* list = std::get_if<OptionValue::List>(&value.content)) {
        return list->items;
    }
    const auto* table = std::get_if<OptionValue::Table>(&value.content);
    return table != nullptr ? table->entries : std::span<const OptionValue>();
}

} // namespace batchdesk
