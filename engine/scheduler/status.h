#pragma once

#include "engine/workspace/folders.h"

namespace batchdesk {

/// Where a scheduler is running.
struct SchedulerHost {
    bool isWindow = false;
    std::string user{};
    std::string machine{};

    /// Of the one that is active in the workspace; nothing if there is none. Throws Fault.
    static std::optional<SchedulerHost> activeIn(const Folders& folders);
    bool operator==(const SchedulerHost&) const = default;
};

struct SchedulerStatus {
    enum class State : uint8_t { Starting, Active, StandingBy, Failing, Absent };

    State state = State::Starting;
    /// With StandingBy: the one that is active.
    SchedulerHost other{};
    /// With Failing. It keeps trying.
    std::string problem{};

    bool operator==(const SchedulerStatus&) const = default;
};

} // namespace batchdesk
