#pragma once

#include <optional>
#include <string>

namespace batchdesk {

/// What tasks must ask and tell before they move or delete a file. Files go by the names that jobs give them.
/// Failures throw Fault.
class FileCustody {
public:
    virtual ~FileCustody() = default;

    /// Whether it is some job's input, and no completed step has read it as it now is.
    virtual bool isUnreadInput(const std::string& file) = 0;
    /// The same for the other jobs alone: a job may replace what it copies for its own steps to read.
    virtual bool isOthersUnreadInput(const std::string& file) = 0;
    /// Before the move, so that the date's reruns find the file wherever a crash leaves it.
    virtual void noteMove(const std::string& from, const std::string& to) = 0;
    /// Where the date's file of that name is, if one of its runs has moved it and nothing has taken its place.
    virtual std::optional<std::string> movedTo(const std::string& from) = 0;
};

} // namespace batchdesk
