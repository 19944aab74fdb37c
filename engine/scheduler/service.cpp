#include "engine/scheduler/service.h"

#include "engine/system/wait_for_lock.h"

#include <QSysInfo>
#include <absl/strings/str_split.h>

namespace batchdesk {
namespace {

Path lockOf(const Folders& folders) {
    return folders.locks() / "scheduler";
}

/// Beside the lock, as Windows lets nobody else read a locked file.
Path nameplateOf(const Folders& folders) {
    return folders.state() / "scheduler";
}

SchedulerHost readNameplate(const Folders& folders) {
    std::vector<std::string> lines = absl::StrSplit(readFile(nameplateOf(folders), 1000).value_or(""), '\n');
    lines.resize(3);
    return {.isWindow = lines[0] == nameOf(Channel::Window), .user = lines[1], .machine = lines[2]};
}

} // namespace

std::optional<SchedulerHost> SchedulerHost::activeIn(const Folders& folders) {
    // Long enough to outwait somebody else who is only asking.
    constexpr std::chrono::milliseconds patience(20);
    return pathExists(lockOf(folders)) && !waitForLock(lockOf(folders), patience)
               ? std::optional(readNameplate(folders))
               : std::nullopt;
}

SchedulerService::SchedulerService(Path root, Catalog catalog, Environment environment, SchedulerObserver observer,
                                   Report report)
    : folders_{.root = std::move(root)},
      catalog_(std::move(catalog)),
      environment_(std::move(environment)),
      observer_(std::move(observer)),
      report_(std::move(report)) {
    observer_.wake = [this] { wake(); };
    thread_ = Thread([this] { serve(); });
}

SchedulerService::~SchedulerService() {
    {
        const std::scoped_lock lock(mutex_);
        isClosing_ = true;
    }
    stirred_.notify_one();
    thread_.join();
}

void SchedulerService::wake() {
    {
        const std::scoped_lock lock(mutex_);
        isWoken_ = true;
    }
    stirred_.notify_one();
}

void SchedulerService::serve() {
    SchedulerStatus status;
    do {
        if (const SchedulerStatus now = look(); std::exchange(status, now) != now) {
            report_(status);
        }
    } while (waitForNextSecond());
    // In this order, so that its runs have ended when another takes over.
    scheduler_.reset();
    lock_.reset();
}

SchedulerStatus SchedulerService::look() {
    using enum SchedulerStatus::State;
    try {
        if (!scheduler_) {
            // Nothing is made in a folder that is no workspace, such as where a share should be.
            const JobFolder jobs(folders_.root, {});
            createFolders(folders_.locks());
            lock_ = os::FileLock::tryAcquire(lockOf(folders_));
            if (!lock_) {
                const std::optional<SchedulerHost> other = SchedulerHost::activeIn(folders_);
                return {.state = other ? StandingBy : Starting, .other = other.value_or(SchedulerHost{})};
            }
            Disk().save(nameplateOf(folders_), concat(nameOf(environment_.channel), '\n', environment_.user, '\n',
                                                      QSysInfo::machineHostName().toStdString()));
            scheduler_ = std::make_unique<Scheduler>(folders_.root, catalog_, environment_, observer_);
        }
        scheduler_->look();
        return {.state = Active};
    } catch (const std::exception& error) {
        // After a share has come back, only a new connection and a new lock are of any use.
        if (!scheduler_ || !scheduler_->isBusy()) {
            scheduler_.reset();
            lock_.reset();
        }
        return {.state = Failing, .problem = error.what()};
    }
}

bool SchedulerService::waitForNextSecond() {
    const Instant now = systemTime();
    std::unique_lock lock(mutex_);
    stirred_.wait_for(lock, std::chrono::floor<std::chrono::seconds>(now) + std::chrono::milliseconds(1002) - now,
                      [this] { return isWoken_ || isClosing_; });
    isWoken_ = false;
    return !isClosing_;
}

} // namespace batchdesk
