#pragma once

#include "engine/pipeline/run.h"

#include <QObject>

namespace batchdesk::ui {

enum class Screen : uint8_t { Overview, Job, Run, Skips };

/// What the window is looking at.
struct Place {
    Screen screen = Screen::Overview;
    std::string job{};
    /// Several only on the Job screen.
    DateRange dates{};
    /// On the Run screen, nothing means whichever is the date's latest.
    std::optional<RunId> run{};

    static Place of(Screen screen, const JobDate& day, std::optional<RunId> run = {}) {
        return {.screen = screen, .job = day.job, .dates = {.first = day.date, .last = day.date}, .run = run};
    }
    [[nodiscard]] JobDate day() const { return {.job = job, .date = dates.first}; }
    [[nodiscard]] bool isOneDate() const { return screen != Screen::Overview && dates.first == dates.last; }
    bool operator==(const Place&) const = default;
};

/// Where the window is, and the way back.
class Navigator : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Place& place() const { return trail_.back(); }
    [[nodiscard]] bool canGoBack() const { return trail_.size() > 1; }

    /// Moving about within one job's screen leaves no trail.
    void go(Place next) {
        if (next == place()) {
            return;
        }
        if (next.screen == place().screen && next.job == place().job) {
            trail_.pop_back();
        }
        trail_.push_back(std::move(next));
        emit moved();
    }

    void goBack() {
        if (canGoBack()) {
            trail_.pop_back();
            emit moved();
        }
    }

signals:
    void moved();

private:
    std::vector<Place> trail_ = std::vector<Place>(1);
};

} // namespace batchdesk::ui
