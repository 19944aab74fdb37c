#pragma once

#include "engine/pipeline/run.h"

#include <QObject>

namespace batchdesk::ui {

enum class Screen : uint8_t { Overview, NewJob, Trends, Job, Run, Skips, Editor };

/// What the window is looking at.
struct Place {
    Screen screen = Screen::Overview;
    std::string job{};
    /// Several only on the Job and Trends screens.
    DateRange dates{};
    /// On the Run screen, nothing means whichever is the date's latest.
    std::optional<RunId> run{};
    /// The file that a new job is made from.
    Path sample{};
    /// The editor starts there, and not with the first step.
    bool opensSchedule = false;

    static Place of(Screen screen, const JobDate& day, std::optional<RunId> run = {}) {
        return {.screen = screen, .job = day.job, .dates = {.first = day.date, .last = day.date}, .run = run};
    }
    [[nodiscard]] JobDate day() const { return {.job = job, .date = dates.first}; }
    [[nodiscard]] bool isOneDate() const { return screen >= Screen::Job && dates.first == dates.last; }
    bool operator==(const Place&) const = default;
};

/// Where the window is, and the way back.
class Navigator : public QObject {
    Q_OBJECT

public:
    using Guard = std::function<void(const std::function<void()>& proceed)>;

    [[nodiscard]] const Place& place() const { return trail_.back(); }
    [[nodiscard]] bool canGoBack() const { return trail_.size() > 1; }

    /// Moving about within one job's screen leaves no trail, and nor does a new job's.
    void go(const Place& next);
    void goBack();
    /// Takes a job that has gone out of the trail, and leaves it if that is where the window is.
    void forget(const std::string& job);

    /// For a screen that has work in hand. It is given what would lose that, to call or not. Empty for none.
    void setGuard(Guard guard) { guard_ = std::move(guard); }
    /// Calls `proceed` at once, or when the guard allows.
    void whenNothingIsLost(const std::function<void()>& proceed) const;
    /// The guard has refused, and whatever had anticipated the move should go back.
    void stay() { emit moved(); }

signals:
    void moved();

private:
    std::vector<Place> trail_ = std::vector<Place>(1);
    Guard guard_;
};

} // namespace batchdesk::ui
