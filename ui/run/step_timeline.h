#pragma once

#include "engine/pipeline/run.h"

#include <QWidget>

namespace batchdesk::ui {

/// A bar for each step, placed in the run's time and divided by the time spent reading, processing and writing.
class StepTimeline : public QWidget {
    Q_OBJECT

public:
    StepTimeline();

    void setRun(const Run& run);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    void paintStep(QPainter& painter, QRect row, const StepRun& step, Seconds start, Seconds total) const;

    Run run_;
};

} // namespace batchdesk::ui
