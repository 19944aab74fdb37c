#pragma once

#include "engine/alerts/destination.h"
#include "engine/tasks/command_line.h"

namespace batchdesk {

/// One of a job's `[[on]]`.
struct Hook {
    Event event = Event::AfterJob;
    std::optional<Template> log{};
    std::optional<CommandLine> command{};
    std::vector<Destination> destinations{};

    static const OptionSpecs& options();
    /// Throws OptionError.
    static Hook from(const Options& options);
};

} // namespace batchdesk
