#pragma once

#include "ui/look/colors.h"
#include "ui/session/lane.h"

#include <list>

namespace batchdesk::ui {

enum class RunMode : uint8_t { Plain, Force, DryRun };

struct RunRequest {
    std::string job;
    /// Oldest first.
    std::vector<Date> dates;
    RunMode mode = RunMode::Plain;
    std::string note{};
    /// Jobs whose earlier requests it must not overtake.
    std::vector<std::string> needs{};
};

/// How a request went.
struct RunReport {
    RunRequest request;
    /// Of the dates that were run.
    std::map<DayState, int64_t> outcomes{};
    /// The dates that left no run for history to show, and why the first did not.
    int64_t declined = 0;
    QString firstRefusal{};

    [[nodiscard]] Tone tone() const;
    /// "orders: 5 done, 1 failed."
    [[nodiscard]] QString summary() const;
};

/// The runs that this window has started. They take turns, as each one uses every core: in the order asked, except
/// that a single date does not wait for the rest of a range.
class RunQueue : public QObject {
    Q_OBJECT

public:
    struct Entry {
        RunReport report;
        RangeRun range;
        std::shared_ptr<StopFlag> stop = std::make_shared<StopFlag>();
        bool hasTurn = false;
    };

    explicit RunQueue(const Path& root) : lane_(root) {}
    /// Stops the runs, and waits for that.
    ~RunQueue() override;
    RunQueue(const RunQueue&) = delete;
    RunQueue& operator=(const RunQueue&) = delete;

    /// Dates that are already queued in the same way are left out.
    void start(RunRequest request);
    /// Drops the job's requests that have not begun, and returns the flags that would stop the others.
    std::vector<std::shared_ptr<StopFlag>> withdraw(const std::string& job);

    [[nodiscard]] const std::list<Entry>& entries() const { return entries_; }
    [[nodiscard]] bool holds(const JobDate& day, RunMode mode) const;

signals:
    void changed();
    void finished(const batchdesk::ui::RunReport& report);

private:
    struct Turn {
        RangeRun range;
        /// Nothing if it left no run for history to show.
        std::optional<DayState> outcome{};
        QString refusal{};
    };

    void runNext();
    void endTurn(const Turn& turn);

    std::list<Entry> entries_;
    Lane lane_;
};

} // namespace batchdesk::ui
