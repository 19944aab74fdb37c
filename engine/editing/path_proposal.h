#pragma once

#include "engine/data/date.h"
#include "engine/system/path.h"

namespace batchdesk {

/// What the name of one day's file says about the others.
struct PathProposal {
    /// The file itself: from the root if it lies under it.
    std::string file;
    /// For a reader's `path`.
    std::string pattern;
    /// Nothing if its name has none.
    std::optional<Date> date{};
    /// What is left of the name.
    std::string jobName{};
};

/// Where day and month could be either way round, the other files decide, and then what is nearer to `today`.
PathProposal proposePath(const Path& root, const Path& file, Date today);

/// A path as a job would have it: from the root if it lies under it, with no placeholders.
std::string spellPath(const Path& root, const Path& file);

} // namespace batchdesk
