#pragma once

#include "engine/history/audit_trail.h"
#include "engine/system/disk.h"

namespace batchdesk {

/// What a workspace takes from the world. Tests pass their own.
struct Environment {
    Clock clock = systemTime;
    std::shared_ptr<Disk> disk = std::make_shared<Disk>();
    /// Whom the audit trail names.
    std::string user = os::userName();
    Channel channel = Channel::Program;

    [[nodiscard]] Signature sign(std::string note) const {
        return {.user = user, .channel = channel, .at = clock(), .note = std::move(note)};
    }
};

} // namespace batchdesk
