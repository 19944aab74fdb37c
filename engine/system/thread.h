#pragma once

#include <QThread>

#include <functional>
#include <memory>

namespace batchdesk {

/// Stands in for std::thread. With MinGW, one of those frees its thread-local storage before it runs the destructors
/// of what is stored there, and so crashes as it ends if it has used a regular expression.
class Thread {
public:
    Thread() = default;
    explicit Thread(std::function<void()> work)
        : thread_(QThread::create([work = std::move(work)]() noexcept { work(); })) {
        thread_->start();
    }

    void join() const { thread_->wait(); }

private:
    std::unique_ptr<QThread> thread_;
};

} // namespace batchdesk
