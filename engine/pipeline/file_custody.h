#pragma once

#include "engine/options/path_template.h"

#include <optional>

namespace batchdesk {

/// What tasks must ask and tell before they take, move or delete a file. Files go by the names that jobs give them.
/// Failures throw Fault.
class FileCustody {
public:
    /// A job may replace what it copies for its own steps to read.
    enum class Of : uint8_t { AnyJob, OtherJobs };

    virtual ~FileCustody() = default;

    /// The start of a sentence if it may be some job's input that no completed step has read as it now is.
    virtual std::optional<std::string> whyKept(const std::string& file, Of jobs) = 0;
    /// Before the move, so that the date's reruns find the file wherever a crash leaves it.
    virtual void noteMove(const std::string& from, const std::string& to) = 0;
    /// Where the date's file is for that step, if one of its runs has moved it and nothing has taken its place.
    virtual std::optional<std::string> movedTo(const PathTemplate& file, const std::string& step) = 0;
    /// How long ago a run moved a file there, if one did.
    virtual std::optional<Seconds> sinceMovedTo(const std::string& file) = 0;
};

} // namespace batchdesk
