#pragma once

#include "engine/data/encoding.h"
#include "engine/options/path_template.h"

#include <optional>
#include <vector>

namespace batchdesk {

/// Which files a reader reads.
struct InputFileSpec {
    PathTemplate path;
    /// `missing = "skip"`
    bool optional = false;
    /// `pick = "last"`
    bool picksLast = false;
    std::optional<Encoding> encoding{};
    /// The folder that they move to.
    std::optional<PathTemplate> archive{};

    [[nodiscard]] bool readsSeveral() const { return path.hasWildcard() && !picksLast; }

    /// Those that are in the input folder, in order, whatever `pick` says. Without a `*` there is exactly one, which
    /// may be absent. Throws Fault.
    [[nodiscard]] std::vector<std::string> find(const Path& root, const Scope& scope) const;
};

} // namespace batchdesk
