#pragma once

#include "engine/scheduler/background.h"
#include "engine/workspace/workspace.h"

namespace batchdesk {

/// A state that a date has come into without a run, for the hooks that log or run a command.
struct Notice {
    Run run;
    DayState state = DayState::Late;
};

/// Does a scheduler's slow errands on other threads: alerts, hooks and pruning. Each job has one at a time.
class Courier {
public:
    using Lines = std::vector<std::string>;

    /// Both are called on other threads, and `ended` after each errand.
    Courier(std::function<Workspace()> open, std::function<void()> ended)
        : open_(std::move(open)), ended_(std::move(ended)) {}
    /// Cuts short what can be, and waits for the rest.
    ~Courier() { closing_.raise(); }
    Courier(const Courier&) = delete;
    Courier& operator=(const Courier&) = delete;

    [[nodiscard]] bool isBusy() const { return !errands_.empty(); }
    [[nodiscard]] bool isFreeFor(const std::string& job, Instant now) const;
    /// Sets off the hooks for the notices and, if it `delivers`, sends the job's queued alerts.
    void tell(const Audience& audience, const std::vector<Notice>& notices, bool delivers);
    /// As the workspace's settings ask, which is usually not at all.
    void prune();
    /// What the errands that have ended since the last call have to say.
    Lines collect(Instant now);

private:
    void start(const std::string& name, const std::function<Lines(Workspace&)>& errand);

    std::function<Workspace()> open_;
    std::function<void()> ended_;
    StopFlag closing_;
    /// After a failure, what was due is still due, and must not be tried again at once.
    std::map<std::string, Instant> failedAt_;
    /// By job; that of the whole workspace has no name.
    std::map<std::string, Background<Lines>> errands_;
};

} // namespace batchdesk
