#pragma once

#include "ui/session/lane.h"

#include <deque>

namespace batchdesk::ui {

enum class RunMode : uint8_t { Plain, Force, DryRun };

/// The runs that this window has started. They take turns, as each one uses every core.
class RunQueue : public QObject {
    Q_OBJECT

public:
    explicit RunQueue(const Path& root, QObject* parent = nullptr) : QObject(parent), lane_(root) {}
    /// Stops the runs, and waits for that.
    ~RunQueue() override { stopAll(); }
    RunQueue(const RunQueue&) = delete;
    RunQueue& operator=(const RunQueue&) = delete;

    void start(const JobDate& day, RunMode mode);
    /// A run that has not begun is dropped.
    void stop(const JobDate& day);
    void stopAll();
    /// Calls `then` once, from the event loop, when the runs started so far have ended.
    void whenEmpty(QObject* context, const std::function<void()>& then);

    [[nodiscard]] bool isEmpty() const { return entries_.empty(); }
    [[nodiscard]] bool holds(const JobDate& day) const;
    /// Whether it holds the day behind another run.
    [[nodiscard]] bool isWaiting(const JobDate& day) const { return holds(day) && entries_.front().day != day; }

signals:
    void changed();
    /// A request ended without a run that history could show: the date was already processed, for example.
    void declined(const batchdesk::JobDate& day, const QString& message);

private:
    struct Entry {
        JobDate day;
        std::shared_ptr<StopFlag> stop;
    };

    std::deque<Entry> entries_;
    Lane lane_;
};

} // namespace batchdesk::ui
