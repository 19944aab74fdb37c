#pragma once

#include "ui/session/lane.h"

namespace batchdesk::ui {

/// A question that part of the window keeps putting to the workspace. Only the answer to the latest counts, and none
/// comes once this is destroyed.
class Inquiry {
public:
    /// `lane` outlives it.
    Inquiry(Lane& lane, Lane::Failed failed) : lane_(lane), failed_(std::move(failed)) {}
    ~Inquiry() { cancel(); }
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;

    /// `work(Workspace&, const StopFlag&)` returns a value for `done`. The flag says that nobody wants it any more.
    template <class Work, class Done>
    void ask(const Work& work, const Done& done) {
        cancel();
        question_ = [work, done](Workspace& workspace, const StopFlag& stop) -> std::function<void()> {
            using Answer = decltype(work(workspace, stop));
            return [done, answer = std::make_shared<Answer>(work(workspace, stop))] { done(*answer); };
        };
        post();
    }
    /// Asks the same again, after any answer that is on its way, so that asking often never starves it.
    void repeat();
    void cancel();
    [[nodiscard]] bool isWaiting() const { return waiting_ != nullptr; }

private:
    void post();

    Lane& lane_;
    Lane::Failed failed_;
    std::function<std::function<void()>(Workspace&, const StopFlag&)> question_;
    std::shared_ptr<StopFlag> waiting_;
    bool again_ = false;
};

} // namespace batchdesk::ui
