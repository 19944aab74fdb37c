#include "ui/trends/trend_chart.h"

#include "engine/reports/page.h"
#include "ui/look/label.h"
#include "ui/look/row_painting.h"
#include "ui/look/words.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QStackedBarSeries>
#include <QToolTip>

namespace batchdesk::ui {
namespace {

constexpr double rankingRoom = 1.3;

/// Qt Charts takes its labels for markup, and an axis takes no label twice.
QString labelOf(const QString& text, size_t position = 0) {
    return QString("%1<!--%2-->").arg(text.toHtmlEscaped()).arg(position);
}

} // namespace

TrendChart::TrendChart() {
    chart()->setBackgroundVisible(false);
    // Above a bar of full height there is still room for its mark.
    chart()->setMargins({0, 12, 8, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->setFont(fontOf(TextRole::Caption));
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setInteractive(false);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(fontMetrics().height() * 6);
}

void TrendChart::setData(ReportChart data) {
    if (data != data_) {
        data_ = std::move(data);
        setObjectName(qt(data_.key));
        setAccessibleName(qt(data_.title));
        pointed_.reset();
        draw();
    }
}

void TrendChart::draw() {
    setBackgroundBrush(colorOf(Tone::Base));
    names_ = nullptr;
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    chart()->legend()->setVisible(data_.series.size() > 1);
    chart()->legend()->setLabelColor(colorOf(Tone::Quiet));
    if (data_.bars.empty() || data_.series.empty()) {
        viewport()->update();
        return;
    }
    QAbstractBarSeries* bars =
        data_.isRanking ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries) : new QStackedBarSeries;
    for (size_t index = 0; index < data_.series.size(); ++index) {
        const ReportChart::Series& series = data_.series[index];
        auto* set = new QBarSet(qt(series.name).toHtmlEscaped());
        set->append(data_.isRanking ? QList<qreal>(series.values.rbegin(), series.values.rend())
                                    : QList<qreal>(series.values.begin(), series.values.end()));
        set->setBrush(QColor(ink::series.at(index)));
        set->setPen(Qt::NoPen);
        bars->append(set);
    }
    constexpr size_t manyBars = 120;
    bars->setBarWidth(data_.bars.size() > manyBars ? 1 : 0.7);
    chart()->addSeries(bars);
    addAxes(bars);
}

void TrendChart::addAxes(QAbstractBarSeries* bars) {
    auto* values = new QCategoryAxis;
    names_ = new QCategoryAxis;
    chart()->addAxis(values, data_.isRanking ? Qt::AlignBottom : Qt::AlignLeft);
    chart()->addAxis(names_, data_.isRanking ? Qt::AlignLeft : Qt::AlignBottom);
    for (QCategoryAxis* axis : {values, names_}) {
        bars->attachAxis(axis);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(fontOf(TextRole::Caption));
        axis->setLabelsColor(colorOf(Tone::Quiet));
        axis->setGridLineColor(colorOf(Tone::Line));
    }
    const double top = data_.top();
    // A ranking has each value at the end of its bar.
    values->setRange(0, data_.isRanking ? data_.totalOf(0) * rankingRoom : top);
    values->setVisible(!data_.isRanking);
    for (const double mark : {top / 2, top}) {
        values->append(labelOf(qt(data_.spell(mark)), values->count()), mark);
    }
    names_->setGridLineVisible(false);
    names_->setStartValue(-0.5);
    names_->setRange(-0.5, static_cast<double>(data_.bars.size()) - 0.5);
    labelDates();
}

void TrendChart::labelDates() {
    if (names_ == nullptr) {
        return;
    }
    for (const QString& label : names_->categoriesLabels()) {
        names_->remove(label);
    }
    names_->setStartValue(-0.5);
    const size_t count = data_.bars.size();
    const int room = fontMetrics().horizontalAdvance(qt(data_.bars.back().label)) + letters(5);
    const size_t every =
        data_.isRanking
            ? 1
            : (count * static_cast<size_t>(room) / static_cast<size_t>(std::max(width() - letters(12), 1))) + 1;
    for (size_t position = every / 2; position < count; position += every) {
        const QString label = qt(data_.bars[data_.isRanking ? count - 1 - position : position].label);
        names_->append(labelOf(fontMetrics().elidedText(label, Qt::ElideRight, letters(28)), position),
                       static_cast<double>(position));
    }
}

QRectF TrendChart::stretchOf(size_t bar) const {
    const QRectF plot = chart()->plotArea();
    const double share = 1.0 / static_cast<double>(data_.bars.size());
    const double start = static_cast<double>(bar) * share;
    return data_.isRanking
               ? QRectF(plot.left(), plot.top() + (start * plot.height()), plot.width(), share * plot.height())
               : QRectF(plot.left() + (start * plot.width()), plot.top(), share * plot.width(), plot.height());
}

QPoint TrendChart::pointOf(size_t bar) const {
    return mapFromScene(stretchOf(bar).center());
}

/// The whole stretch counts, as a bar that is nearly nothing is the one that matters most.
std::optional<size_t> TrendChart::barAt(QPointF point) const {
    for (size_t bar = 0; bar < data_.bars.size() && !data_.series.empty(); ++bar) {
        if (stretchOf(bar).contains(mapToScene(point.toPoint()))) {
            return bar;
        }
    }
    return std::nullopt;
}

void TrendChart::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (data_.bars.empty() || data_.series.empty()) {
        painter->setPen(colorOf(Tone::Quiet));
        painter->drawText(sceneRect(), Qt::AlignCenter,
                          data_.isRanking ? tr("Nothing was skipped.") : tr("Nothing was run."));
        return;
    }
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (pointed_) {
        QColor wash = colorOf(Tone::Text);
        wash.setAlphaF(0.1F);
        painter->fillRect(stretchOf(*pointed_), wash);
    }
    for (size_t bar = 0; bar < data_.bars.size() && data_.isRanking; ++bar) {
        const QRectF stretch = stretchOf(bar);
        const double length = stretch.width() * data_.totalOf(bar) / (data_.totalOf(0) * rankingRoom);
        drawLine(*painter, stretch.adjusted(length + 6, 0, 0, 0).toRect(), qt(data_.spell(data_.totalOf(bar))),
                 fontOf(TextRole::Caption), colorOf(Tone::Quiet));
    }
    painter->setBrush(colorOf(Tone::Bad));
    const double top = data_.top();
    for (size_t bar = 0; bar < data_.bars.size(); ++bar) {
        if (const QRectF stretch = stretchOf(bar); !data_.bars[bar].remark.empty()) {
            painter->drawEllipse(
                QPointF(stretch.center().x(), stretch.bottom() - (data_.totalOf(bar) / top * stretch.height()) - 7), 4,
                4);
        }
    }
}

void TrendChart::pointAt(std::optional<size_t> bar) {
    if (std::exchange(pointed_, bar) == bar) {
        return;
    }
    viewport()->update();
    viewport()->setCursor(bar && data_.bars[*bar].run ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QStringList lines;
    if (bar) {
        lines << qt(data_.bars[*bar].label);
        for (const ReportChart::Series& series : data_.series) {
            if (data_.bars[*bar].run && (series.values[*bar] > 0 || data_.series.size() == 1)) {
                lines << tr("%1: %2").arg(qt(series.name), qt(data_.spell(series.values[*bar])));
            }
        }
        lines << (data_.bars[*bar].run || !data_.bars[*bar].remark.empty() ? qt(data_.bars[*bar].remark)
                                                                           : tr("Not run"));
    }
    setAccessibleDescription(lines.join('\n').trimmed());
    QToolTip::showText(viewport()->mapToGlobal(pointOf(bar.value_or(0))), Words::tooltip(accessibleDescription()),
                       this);
}

void TrendChart::mouseMoveEvent(QMouseEvent* event) {
    pointAt(barAt(event->position()));
}

void TrendChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<size_t> bar = barAt(event->position()); bar && event->button() == Qt::LeftButton) {
        emit chosen(data_.bars[*bar]);
    }
}

void TrendChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const size_t count = data_.series.empty() ? 0 : data_.bars.size();
    if (count > 0 && event->modifiers() != Qt::AltModifier && (key == Qt::Key_Left || key == Qt::Key_Up)) {
        pointAt((pointed_.value_or(0) + count - 1) % count);
    } else if (count > 0 && (key == Qt::Key_Right || key == Qt::Key_Down)) {
        pointAt(pointed_ ? (*pointed_ + 1) % count : 0);
    } else if (pointed_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit chosen(data_.bars[*pointed_]);
    } else {
        event->ignore();
    }
}

void TrendChart::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void TrendChart::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(std::nullopt);
}

void TrendChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    labelDates();
}

void TrendChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        draw();
    }
    QChartView::changeEvent(event);
}

} // namespace batchdesk::ui
