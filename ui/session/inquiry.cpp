#include "ui/session/inquiry.h"

namespace batchdesk::ui {

void Inquiry::repeat() {
    if (isWaiting()) {
        again_ = true;
    } else if (question_) {
        post();
    }
}

void Inquiry::cancel() {
    if (waiting_) {
        std::exchange(waiting_, nullptr)->raise();
    }
    question_ = nullptr;
    again_ = false;
}

void Inquiry::post() {
    waiting_ = std::make_shared<StopFlag>();
    const auto deliver = [this, stop = waiting_](const std::function<void()>& report) {
        if (stop->raised()) {
            return;
        }
        waiting_ = nullptr;
        if (std::exchange(again_, false)) {
            post();
        }
        report();
    };
    const auto task = [question = question_, stop = waiting_, deliver](Workspace& workspace) -> std::function<void()> {
        return [deliver, report = stop->raised() ? nullptr : question(workspace, *stop)] { deliver(report); };
    };
    lane_.post(task, [deliver, failed = failed_](const Failure& failure) { deliver([&] { failed(failure); }); });
}

} // namespace batchdesk::ui
