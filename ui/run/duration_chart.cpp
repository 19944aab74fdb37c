#include "ui/run/duration_chart.h"

#include "engine/data/qt_date.h"
#include "engine/reports/report.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QToolTip>

namespace batchdesk::ui {
namespace {

constexpr std::chrono::days span{14};

} // namespace

DurationChart::DurationChart(QWidget* parent)
    : QChartView(parent),
      others_(new QBarSet(tr("Other dates"))),
      selected_(new QBarSet(tr("This run"))),
      dates_(new QBarCategoryAxis),
      durations_(new QCategoryAxis) {
    auto* series = new QStackedBarSeries;
    series->append({others_, selected_});
    series->setBarWidth(0.6);
    chart()->addSeries(series);
    chart()->addAxis(dates_, Qt::AlignBottom);
    chart()->addAxis(durations_, Qt::AlignLeft);
    series->attachAxis(dates_);
    series->attachAxis(durations_);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 4, 0, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    dates_->setGridLineVisible(false);
    durations_->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(fontOf(TextRole::Caption));
    }
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Duration by date"));
    applyColors();

    connect(series, &QStackedBarSeries::clicked, this,
            [this](int index) { emit dateClicked(bars_.at(static_cast<size_t>(index)).date); });
    connect(series, &QStackedBarSeries::hovered, this, [this](bool over, int index) {
        const Bar& bar = bars_.at(static_cast<size_t>(index));
        QToolTip::showText(QCursor::pos(),
                           over ? Words::shortDate(bar.date) + ": " + Words::duration(bar.duration) : QString(), this);
    });
}

DateRange DurationChart::datesAround(Date date) {
    // The same two weeks stay on show for as long as the selection is inside them.
    const Date newest = std::max(today(), date);
    const Date last = newest - ((newest - date) / span * span);
    return {.first = last - span + std::chrono::days(1), .last = last};
}

void DurationChart::setRuns(const std::vector<Run>& runs, const Run& shown) {
    std::vector<Bar> bars;
    for (const Date date : datesAround(shown.day.date).dates()) {
        const auto last = std::ranges::find(runs, date, [](const Run& run) { return run.day.date; });
        const Seconds usual = last != runs.end() ? last->duration : Seconds(0);
        const bool selected = date == shown.day.date;
        bars.push_back({.date = date, .duration = selected ? shown.duration : usual, .selected = selected});
    }
    if (bars != bars_) {
        bars_ = std::move(bars);
        draw();
    }
}

void DurationChart::draw() {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const double top =
        roundUp(std::max(Milliseconds(std::ranges::max(bars_, {}, &Bar::duration).duration).count(), 2.0));
    QStringList labels;
    for (int i = 0; i < std::ssize(bars_); ++i) {
        const Bar& bar = bars_[static_cast<size_t>(i)];
        // A run too short for the scale still shows that it took place.
        const double height = bar.duration.count() > 0 ? std::max(Milliseconds(bar.duration).count(), top / 40) : 0;
        for (QBarSet* set : {others_, selected_}) {
            const double value = bar.selected == (set == selected_) ? height : 0;
            i < set->count() ? set->replace(i, value) : set->append(value);
        }
        labels << QString::number(toQDate(bar.date).day());
    }
    if (labels != dates_->categories()) {
        dates_->setCategories(labels);
    }
    if (top != durations_->max()) {
        for (const QString& label : durations_->categoriesLabels()) {
            durations_->remove(label);
        }
        durations_->setStartValue(0);
        durations_->setRange(0, top);
        for (const double mark : {top / 2, top}) {
            durations_->append(Words::duration(Milliseconds(mark)), mark);
        }
    }
}

void DurationChart::applyColors() {
    setBackgroundBrush(palette().base());
    others_->setColor(tint(colorOf(Tone::Accent), 0.4F));
    selected_->setColor(colorOf(Tone::Accent));
    for (QBarSet* set : {others_, selected_}) {
        set->setPen(Qt::NoPen);
    }
    durations_->setGridLineColor(colorOf(Tone::Line));
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsColor(colorOf(Tone::Quiet));
    }
}

void DurationChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyColors();
    }
    QChartView::changeEvent(event);
}

} // namespace batchdesk::ui
