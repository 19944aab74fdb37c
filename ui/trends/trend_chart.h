#pragma once

#include "engine/reports/report.h"

#include <QChartView>

class QAbstractBarSeries;
class QCategoryAxis;

namespace batchdesk::ui {

/// One chart of a report. The mouse or the arrow keys show a bar's values, and a click or Enter chooses it.
class TrendChart : public QChartView {
    Q_OBJECT

public:
    TrendChart();

    void setData(ReportChart data);
    [[nodiscard]] const ReportChart& data() const { return data_; }
    /// In the viewport, inside that bar's stretch of the plot.
    [[nodiscard]] QPoint pointOf(size_t bar) const;

signals:
    void chosen(const batchdesk::ReportChart::Bar& bar);

protected:
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void draw();
    void addAxes(QAbstractBarSeries* bars);
    void labelDates();
    void pointAt(std::optional<size_t> bar);
    [[nodiscard]] QRectF stretchOf(size_t bar) const;
    [[nodiscard]] std::optional<size_t> barAt(QPointF point) const;

    ReportChart data_;
    std::optional<size_t> pointed_;
    QCategoryAxis* names_ = nullptr;
};

} // namespace batchdesk::ui
