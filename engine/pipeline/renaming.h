#pragma once

// The last part of publishing, done by the step itself or, after a crash, by whoever comes next.

#include "engine/pipeline/journal.h"
#include "engine/system/disk.h"

namespace batchdesk {

/// With a temporary name that nobody else has.
StagedOutput stagedAs(const std::string& file);

/// The three names that one output can have.
struct OutputPlaces {
    OutputPlaces(const Path& root, const StagedOutput& output);

    /// Links are followed, so that an output which is one is written where it points.
    Path target;
    Path temporary;
    /// What was at the target, kept until every rename has succeeded.
    Path earlier;
};

struct Renaming {
    enum class Outcome : uint8_t {
        AllNew,
        /// A rename failed, and those before it were undone.
        AllOld,
        /// The files could not be reached or put back. They must be kept, so that it can be finished later.
        Unfinished
    };

    Outcome outcome = Outcome::AllNew;
    std::string problem{};
};

[[nodiscard]] Renaming renameOutputs(std::span<const StagedOutput> outputs, const Path& root, Disk& disk);
/// The same, where some may have been renamed already.
[[nodiscard]] Renaming resumeRenaming(std::span<const StagedOutput> outputs, const Path& root, Disk& disk);

/// Never fails: a hidden leftover must not change the outcome of a run.
void removeTemporaries(std::span<const StagedOutput> outputs, const Path& root, Disk& disk);

} // namespace batchdesk
