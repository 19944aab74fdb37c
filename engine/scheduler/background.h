#pragma once

#include "engine/system/thread.h"

#include <atomic>
#include <functional>
#include <future>

namespace batchdesk {

/// Work on a thread of its own. Destroying it waits for the work.
template <class Result>
class Background {
public:
    /// `ended` is called on that thread, once isOver().
    Background(std::function<Result()> work, std::function<void()> ended)
        : task_(std::move(work)), result_(task_.get_future()), thread_([this, ended = std::move(ended)] {
              task_();
              ended();
          }) {}
    ~Background() { thread_.join(); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    [[nodiscard]] bool isOver() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Once only. It throws what the work threw.
    Result take() { return result_.get(); }

private:
    std::packaged_task<Result()> task_;
    std::future<Result> result_;
    Thread thread_;
};

} // namespace batchdesk
