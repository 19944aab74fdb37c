#pragma once

#include "engine/scheduler/scheduler.h"
#include "engine/scheduler/status.h"
#include "engine/system/thread.h"

#include <condition_variable>

namespace batchdesk {

/// A Scheduler on a thread of its own. Only one is active in a workspace, whatever process it is in; the others stand
/// by, and one of them takes over when it ends.
class SchedulerService {
public:
    using Report = std::function<void(const SchedulerStatus&)>;

    /// `report` and the observer are called on its thread. The environment's channel says where it is.
    SchedulerService(Path root, Catalog catalog, Environment environment, SchedulerObserver observer, Report report);
    /// Stops its runs, and waits for that.
    ~SchedulerService();
    SchedulerService(const SchedulerService&) = delete;
    SchedulerService& operator=(const SchedulerService&) = delete;

    /// It looks now, and does not wait for its next second.
    void wake();

private:
    void serve();
    SchedulerStatus look();
    /// Returns false once it is to end.
    bool waitForNextSecond();

    Folders folders_;
    Catalog catalog_;
    Environment environment_;
    SchedulerObserver observer_;
    Report report_;
    std::unique_ptr<os::FileLock> lock_;
    std::unique_ptr<Scheduler> scheduler_;

    std::mutex mutex_;
    std::condition_variable stirred_;
    bool isWoken_ = false;
    bool isClosing_ = false;
    Thread thread_;
};

} // namespace batchdesk
