#pragma once

#include "engine/data/format_value.h"
#include "engine/options/path_template.h"
#include "engine/system/concat.h"
#include "engine/system/path.h"

namespace batchdesk {

/// Where a workspace keeps its own files.
struct Folders {
    Path root;

    [[nodiscard]] Path state() const { return root / ".batchdesk"; }
    [[nodiscard]] Path locks() const { return state() / "locks"; }

    [[nodiscard]] Path logs() const { return logsOf("job").parent_path(); }
    [[nodiscard]] Path logsOf(const std::string& job) const { return errorLog({.job = job, .date = {}}).parent_path(); }

    /// Relative to the root.
    static std::string errorLogName(const JobDate& day) {
        return concat("logs/", day.job, "/errors_", compactDate(day.date), ".log");
    }
    [[nodiscard]] Path errorLog(const JobDate& day) const { return root / toPath(errorLogName(day)); }
};

} // namespace batchdesk
