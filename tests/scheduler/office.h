#pragma once

#include "engine/scheduler/scheduler.h"
#include "tests/support/listening_post.h"
#include "tests/support/scratch.h"
#include "tests/support/times.h"

namespace batchdesk::test {

constexpr const char* beforeSix = "2024-03-15T17:50:00Z";

constexpr Date march(unsigned day) {
    return std::chrono::year(2024) / 3 / day;
}

/// A workspace with a scheduler, under a clock that moves only when it is told to. Its alerts go to `post`.
class Office {
public:
    explicit Office(std::string_view start) : time_(std::make_shared<std::atomic<Instant>>(at(start))) {
        scratch.environment.clock = [time = time_] { return time->load(); };
        scratch.put("settings.toml", concat("[alerts]\nwebhook = '", post.url(), "'\n"));
    }

    [[nodiscard]] Instant now() const { return *time_; }
    [[nodiscard]] Workspace workspace() const {
        return Workspace(scratch.root(), scratch.catalog, scratch.environment);
    }

    /// The daily job, with `top` before its step.
    void setJob(std::string_view top, const std::string& name = "daily") const {
        scratch.put(concat("jobs/", name, ".toml"), concat(top, '\n', dailyJob));
    }
    void deliver(Date date, std::string_view text = "a,b,1\n") const {
        scratch.put(concat("input/orders_", compactDate(date), ".csv"), text);
    }

    /// Until all that is due has ended. It starts a scheduler if there is none.
    void look() {
        if (!scheduler_) {
            scheduler_ = std::make_unique<Scheduler>(
                scratch.root(), scratch.catalog, scratch.environment,
                SchedulerObserver{.ended = [this](const Run& run) { ended_.push_back(run); }});
        }
        for (scheduler_->look(); scheduler_->isBusy(); scheduler_->look()) {
            std::this_thread::sleep_for(std::chrono::microseconds(300));
        }
    }
    void turnOff() { scheduler_.reset(); }
    /// With nobody looking, as in a sleep.
    void jumpTo(Instant time) { *time_ = time; }
    /// Looking as it goes.
    void pass(std::chrono::seconds length, std::chrono::seconds step = std::chrono::seconds(5)) {
        look();
        for (const Instant end = now() + length; now() < end; look()) {
            jumpTo(std::min<Instant>(now() + step, end));
        }
    }
    void passUntil(std::string_view time) {
        pass(std::chrono::floor<std::chrono::seconds>(at(time) - now()), std::chrono::seconds(60));
    }

    /// Those that have ended since the last call, as "03-15 done".
    std::string takeRuns() {
        std::vector<std::string> runs;
        for (const Run& run : std::exchange(ended_, {})) {
            runs.push_back(concat(run.day.job == "daily" ? "" : run.day.job + ' ', isoDate(run.day.date).substr(5), ' ',
                                  nameOf(run.state)));
        }
        return joined(runs);
    }

    ListeningPost post;
    Scratch scratch;

private:
    std::shared_ptr<std::atomic<Instant>> time_;
    std::vector<Run> ended_;
    std::unique_ptr<Scheduler> scheduler_;
};

} // namespace batchdesk::test
