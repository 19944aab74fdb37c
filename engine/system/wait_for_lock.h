#pragma once

#include "engine/system/clock.h"
#include "engine/system/os.h"

#include <thread>

namespace batchdesk {

/// Null if somebody else still holds the lock after `patience`.
inline std::unique_ptr<os::FileLock> waitForLock(const Path& path, Seconds patience) {
    const Stopwatch watch;
    std::unique_ptr<os::FileLock> lock = os::FileLock::tryAcquire(path);
    while (!lock && watch.elapsed() < patience) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        lock = os::FileLock::tryAcquire(path);
    }
    return lock;
}

} // namespace batchdesk
