#pragma once

#include "engine/system/clock.h"
#include "engine/system/errors.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace batchdesk {

/// Asks a run to stop. Safe from any thread, and raise() from a signal handler, which std::stop_source is not.
class StopFlag {
public:
    /// How long anything that waits may go without looking at the flag.
    static constexpr std::chrono::milliseconds lookInterval{20};

    void raise() { raised_.store(true); }
    [[nodiscard]] bool raised() const { return raised_.load(); }

    void throwIfRaised() const {
        if (raised()) {
            throw WasStopped();
        }
    }

    /// Throws WasStopped.
    void sleep(Seconds duration) const {
        for (const Stopwatch watch; watch.elapsed() < duration;) {
            throwIfRaised();
            std::this_thread::sleep_for(std::min<Seconds>(lookInterval, duration - watch.elapsed()));
        }
    }

private:
    std::atomic<bool> raised_ = false;
};

} // namespace batchdesk
