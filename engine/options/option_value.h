#pragma once

#include "engine/system/concat.h"
#include "engine/system/errors.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace batchdesk {

/// Where something stands in a job file. Both count from 1; 0 is unknown.
struct Place {
    int line = 0;
    int column = 0;

    auto operator<=>(const Place&) const = default;
};

/// A mistake in a job file. Whoever knows the file adds its name.
class OptionError : public UsageError {
public:
    /// `key` is the one that is at fault, which may be absent from the table at `place`. `offset` is how many bytes
    /// into the text of an expression the mistake is.
    OptionError(Place place, const std::string& message, std::string_view key = {}, std::optional<size_t> offset = {})
        : UsageError(message), place_(place), key_(std::make_shared<const std::string>(key)), offset_(offset) {}
    /// With `file:line:column:` before it.
    [[nodiscard]] std::string inFile(std::string_view file) const {
        return concat(file, ':', std::max(place_.line, 1), ':', std::max(place_.column, 1), ": ", what());
    }
    [[nodiscard]] Place place() const { return place_; }
    [[nodiscard]] const std::string& key() const { return *key_; }
    [[nodiscard]] std::optional<size_t> offset() const { return offset_; }

private:
    Place place_;
    /// Shared, as copying an exception must not throw.
    std::shared_ptr<const std::string> key_;
    std::optional<size_t> offset_;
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
    std::string key{};
    /// Of its key, if it has one.
    Place place{};
    std::variant<std::string, int64_t, bool, List, Table, Other> content{};
    /// Of the value itself, and just past it. For a table that is not in braces, they are those of a header or a key.
    Place begin{};
    Place end{};
};

inline bool isList(const OptionValue& value) {
    return std::holds_alternative<OptionValue::List>(value.content);
}
inline bool isTable(const OptionValue& value) {
    return std::holds_alternative<OptionValue::Table>(value.content);
}
inline bool isSingle(const OptionValue& value) {
    return !isList(value) && !isTable(value);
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
