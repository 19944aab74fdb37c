#pragma once

#include "engine/scheduler/status.h"
#include "ui/session/lane.h"

namespace batchdesk {
class SchedulerService;
} // namespace batchdesk

namespace batchdesk::ui {

/// The window's own scheduler, and what it knows of any other.
class Scheduling : public QObject {
    Q_OBJECT

public:
    /// `lane` outlives it.
    Scheduling(Path root, Lane& lane);
    /// Stops the runs that its scheduler has started, and waits for that.
    ~Scheduling() override;
    Scheduling(const Scheduling&) = delete;
    Scheduling& operator=(const Scheduling&) = delete;

    /// Starts or ends its scheduler, as the operator prefers, and otherwise looks whether another is running.
    void refresh();

    [[nodiscard]] bool isActiveHere() const { return status_.state == SchedulerStatus::State::Active; }
    /// It is known that none is running anywhere.
    [[nodiscard]] bool isDown() const;
    /// "Scheduler running in this window"
    [[nodiscard]] QString headline() const;
    /// While it is down: what to do about it.
    [[nodiscard]] QString advice() const;

signals:
    void changed();

private:
    void take(const SchedulerStatus& status);

    Path root_;
    Lane& lane_;
    SchedulerStatus status_;
    std::shared_ptr<SchedulerService> service_;
    /// Where one that has been turned off ends, which may take a while.
    QThreadPool ending_;
};

} // namespace batchdesk::ui
