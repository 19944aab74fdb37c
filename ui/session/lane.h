#pragma once

#include "engine/workspace/workspace.h"

#include <QObject>
#include <QThreadPool>

namespace batchdesk::ui {

struct Failure {
    QString message;
    /// It was refused, and nothing is broken.
    bool isRefusal = false;
};

/// A thread with its own connection to a workspace. Work runs there in the order that it was posted, and its result
/// comes back to the window's thread, unless the lane has been destroyed by then.
class Lane : public QObject {
    Q_OBJECT

public:
    /// Runs in the lane, and returns what to do in the window's thread.
    using Task = std::function<std::function<void()>(Workspace&)>;
    using Failed = std::function<void(const Failure&)>;

    explicit Lane(Path root);
    /// Waits for all that was posted, as some of it may be changes that the operator has made.
    ~Lane() override { thread_.waitForDone(); }
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;

    /// If it throws, `failed` is called instead.
    void post(const Task& task, const Failed& failed);

    /// `work(Workspace&)` returns a value for `done`.
    template <class Work, class Done>
    void post(const Work& work, const Done& done, const Failed& failed) {
        const auto task = [work, done](Workspace& workspace) -> std::function<void()> {
            return [done, result = std::make_shared<decltype(work(workspace))>(work(workspace))] { done(*result); };
        };
        post(task, failed);
    }

    [[nodiscard]] bool isIdle() const { return unfinished_ == 0; }

private:
    Path root_;
    std::unique_ptr<Workspace> workspace_;
    QThreadPool thread_;
    int unfinished_ = 0;
};

} // namespace batchdesk::ui
