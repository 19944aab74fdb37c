#pragma once

#include "engine/pipeline/run.h"

#include <QChartView>

class QBarCategoryAxis;
class QBarSet;
class QCategoryAxis;

namespace batchdesk::ui {

/// How long the last run of each date took, for the dates around the selected one.
class DurationChart : public QChartView {
    Q_OBJECT

public:
    explicit DurationChart(QWidget* parent = nullptr);

    static DateRange datesAround(Date date);
    /// `runs` are newest first. `shown` stands in for its date's last run.
    void setRuns(const std::vector<Run>& runs, const Run& shown);

signals:
    void dateClicked(batchdesk::Date date);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Bar {
        Date date;
        Seconds duration;
        bool selected;

        bool operator==(const Bar&) const = default;
    };

    void draw();
    void applyColors();

    std::vector<Bar> bars_;
    QBarSet* others_;
    QBarSet* selected_;
    QBarCategoryAxis* dates_;
    QCategoryAxis* durations_;
};

} // namespace batchdesk::ui
