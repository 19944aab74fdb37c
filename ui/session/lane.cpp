#include "ui/session/lane.h"

#include "ui/look/words.h"

namespace batchdesk::ui {

Lane::Lane(Path root) : root_(std::move(root)) {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

void Lane::post(const Task& task, const Failed& failed) {
    ++unfinished_;
    thread_.start([this, task, failed] {
        std::function<void()> report;
        try {
            if (!workspace_) {
                workspace_ =
                    std::make_unique<Workspace>(root_, builtInCatalog(), Environment{.channel = Channel::Window});
            }
            report = task(*workspace_);
        } catch (const std::exception& error) {
            const Failure failure{.message = Words::message(error.what()),
                                  .isRefusal = dynamic_cast<const UsageError*>(&error) != nullptr};
            report = [failed, failure] { failed(failure); };
        }
        const auto onWindowThread = [this, report = std::move(report)] {
            --unfinished_;
            report();
        };
        QMetaObject::invokeMethod(this, onWindowThread, Qt::QueuedConnection);
    });
}

} // namespace batchdesk::ui
