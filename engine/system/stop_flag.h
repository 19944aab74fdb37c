#pragma once

#include <atomic>

namespace batchdesk {

/// Asks a run to stop. Safe from any thread, and from a signal handler, which std::stop_source is not.
class StopFlag {
public:
    void raise() { raised_.store(true); }
    [[nodiscard]] bool raised() const { return raised_.load(); }

private:
    std::atomic<bool> raised_ = false;
};

} // namespace batchdesk
