#pragma once

#include "engine/options/path_template.h"

namespace batchdesk {

/// What a stage reads or changes besides its records, as far as its keys tell. It decides whether a resumed run can
/// rely on what earlier steps left.
struct Uses {
    std::vector<PathTemplate> files{};
    std::string sql{};
    /// A command may read or make any file.
    bool anything = false;

    Uses& operator+=(const Uses& other);
    /// Whether its SQL has the name, without any schema, as a word.
    [[nodiscard]] bool namesTable(const std::string& table) const;
};

} // namespace batchdesk
