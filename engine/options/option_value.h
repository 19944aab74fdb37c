#pragma once

#include "engine/system/errors.h"

#include <cstdint>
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
    /// A kind of value that no option takes, such as a time of day.
    struct Other {
        std::string description;
    };

    /// Empty for an item of a list.
    std::string key;
    Place place;
    std::variant<std::string, int64_t, bool, List, Table, Other> content;
};

} // namespace batchdesk
