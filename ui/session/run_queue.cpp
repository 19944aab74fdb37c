#include "ui/session/run_queue.h"

#include "ui/look/words.h"

#include <algorithm>

namespace batchdesk::ui {

void RunQueue::start(const JobDate& day, RunMode mode) {
    const RunOptions options{.force = mode == RunMode::Force, .dryRun = mode == RunMode::DryRun};
    entries_.push_back({.day = day, .stop = options.stop});
    const auto run = [day, options](Workspace& workspace) {
        if (options.stop->raised()) {
            return QString();
        }
        const Run result = workspace.run(workspace.jobs().load(day.job), day.date, options);
        const std::optional<Run> recorded = result.id ? workspace.findRun(*result.id) : std::nullopt;
        return recorded && recorded->status == result.status ? QString() : Words::message(result.message);
    };
    const auto finish = [this, day](const QString& unrecordedMessage) {
        entries_.pop_front();
        if (!unrecordedMessage.isEmpty()) {
            emit declined(day, unrecordedMessage);
        }
        emit changed();
    };
    lane_.post(run, finish, finish);
    emit changed();
}

void RunQueue::stop(const JobDate& day) {
    for (const Entry& entry : entries_) {
        if (entry.day == day) {
            entry.stop->raise();
        }
    }
    emit changed();
}

void RunQueue::stopAll() {
    for (const Entry& entry : entries_) {
        entry.stop->raise();
    }
}

void RunQueue::whenEmpty(QObject* context, const std::function<void()>& then) {
    const auto proceed = [context, then](const auto&) {
        QMetaObject::invokeMethod(context, then, Qt::QueuedConnection);
    };
    lane_.post([](Workspace&) { return true; }, proceed, proceed);
}

bool RunQueue::holds(const JobDate& day) const {
    return std::ranges::any_of(entries_,
                               [&day](const Entry& entry) { return entry.day == day && !entry.stop->raised(); });
}

} // namespace batchdesk::ui
