#pragma once

#include <chrono>
#include <functional>

namespace batchdesk {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;
using Seconds = std::chrono::duration<double>;

/// The time on the wall. It is passed in so that tests can move it. Called from any thread.
using Clock = std::function<Instant()>;

inline Instant systemTime() {
    return std::chrono::time_point_cast<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

class Stopwatch {
public:
    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace batchdesk
