#pragma once

#include "engine/pipeline/run.h"

#include <QWidget>

namespace batchdesk::ui {

/// A bar for each step, placed in the run's time and divided by the time spent reading, processing and writing.
class StepTimeline : public QWidget {
    Q_OBJECT

public:
    StepTimeline();

    /// Those of `planned` that the run has not got to are shown too.
    void setRun(const Run& run, std::span<const std::string> planned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        StepRun step;
        bool wasReached = true;
    };

    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] QString summaryOf(const Line& entry) const;
    void paintStep(QPainter& painter, QRect row, const Line& entry, Seconds start, Seconds total) const;

    std::vector<Line> lines_;
    WorkTimes work_;
    bool isRunning_ = false;
};

} // namespace batchdesk::ui
