#include "engine/database/connection.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

namespace batchdesk::database {

std::optional<std::string> Bindings::valueOf(std::string_view name) const {
    if (name == "date") {
        return isoDate(scope.day.date);
    }
    if (name == "job" || name == "run_id") {
        return name == "job" ? knownName(params, scope) : concat(scope.runId);
    }
    const auto param = params.find(name);
    return param != params.end() ? std::optional(param->second) : std::nullopt;
}

std::string quotedName(std::string_view name) {
    return concat('"', absl::StrReplaceAll(std::string(name), {{"\"", "\"\""}}), '"');
}

std::string Insertion::sqlTarget() const {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(),
                           [this](size_t column) { return quotedName(table.columns[column].name); });
    return concat(table.sqlName, " (", joined(names), ')');
}

std::string Insertion::sqlOnConflict() const {
    std::vector<std::string> keys;
    std::vector<std::string> updates;
    for (const size_t column : columns) {
        const std::string name = quotedName(table.columns[column].name);
        if (std::ranges::count(key, column) > 0) {
            keys.push_back(name);
        }
        if (std::ranges::count(key, column) == 0 || key.size() == columns.size()) {
            updates.push_back(concat(name, " = excluded.", name));
        }
    }
    return key.empty() ? "" : concat(" ON CONFLICT (", joined(keys), ") DO UPDATE SET ", joined(updates));
}

} // namespace batchdesk::database
