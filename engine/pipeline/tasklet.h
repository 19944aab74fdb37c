#pragma once

#include <cstdint>

namespace batchdesk {

/// A step that does one thing and has no records. Failures throw Fault, and a PassingFault is retried.
class Tasklet {
public:
    enum class Progress : uint8_t { Finished, Continuable };

    virtual ~Tasklet() = default;

    /// Called until it is finished. A stop takes effect between calls. Never called in a dry run.
    [[nodiscard]] virtual Progress execute() = 0;
};

} // namespace batchdesk
