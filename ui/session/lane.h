#pragma once

#include "engine/workspace/workspace.h"

#include <QObject>
#include <QThreadPool>

namespace batchdesk::ui {

/// A thread with its own connection to a workspace. Work runs there in the order that it was posted, and its result
/// comes back to the window's thread, unless the lane has been destroyed by then.
class Lane : public QObject {
    Q_OBJECT

public:
    explicit Lane(Path root) : root_(std::move(root)) {
        thread_.setMaxThreadCount(1);
        thread_.setExpiryTimeout(-1);
    }
    /// Drops what has not begun, and waits for what has.
    ~Lane() override {
        thread_.clear();
        thread_.waitForDone();
    }
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;

    /// `work(Workspace&)` returns a value for `done`. If it throws, `failed` gets the message instead.
    template <class Work, class Done, class Failed>
    void post(const Work& work, const Done& done, const Failed& failed) {
        ++unfinished_;
        thread_.start([this, work, done, failed] {
            try {
                if (!workspace_) {
                    workspace_ = std::make_unique<Workspace>(root_);
                }
                finish([done, result = work(*workspace_)] { done(result); });
            } catch (const std::exception& error) {
                finish([failed, message = QString::fromUtf8(error.what())] { failed(message); });
            }
        });
    }

    [[nodiscard]] bool isIdle() const { return unfinished_ == 0; }

private:
    void finish(std::function<void()> report) {
        const auto onWindowThread = [this, report = std::move(report)] {
            --unfinished_;
            report();
        };
        QMetaObject::invokeMethod(this, onWindowThread, Qt::QueuedConnection);
    }

    Path root_;
    std::unique_ptr<Workspace> workspace_;
    QThreadPool thread_;
    int unfinished_ = 0;
};

} // namespace batchdesk::ui
