#include "ui/trends/trends_page.h"

#include "engine/data/qt_date.h"
#include "engine/reports/page.h"
#include "engine/reports/trends.h"
#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/surface.h"
#include "ui/look/words.h"
#include "ui/parts/page_header.h"
#include "ui/parts/period_picker.h"
#include "ui/trends/trend_chart.h"

namespace batchdesk::ui {

TrendsPage::TrendsPage(Desk desk)
    : desk_(std::move(desk)),
      header_(new PageHeader(desk_.navigator)),
      period_(new PeriodPicker(desk_.session)),
      figures_(row(gap::medium, {})),
      unusual_(new ItemModel<UnusualDay>(
          {{}, {}},
          [](const UnusualDay& item, int column, int role) -> QVariant {
              if (role == Qt::DecorationRole && column == 0) {
                  return Badge::ofUnusualDay().icon();
              }
              const QString text =
                  column == 0 ? tr("%1 · %2").arg(qt(item.day.job), Words::shortDate(item.day.date)) : item.sentence;
              return role == Qt::DisplayRole || role == Qt::ToolTipRole ? text : QVariant();
          })),
      unusualList_(new RowView("unusualDays", tr("Unusual days"), unusual_)),
      inquiry_(desk_.session.filesLane(), desk_.notifyOfFailure()) {
    header_->addControl(period_);
    unusualList_->makeListOfLinks();
    unusualList_->fitRows(3);
    unusualList_->fitColumn(0, QString(32, 'n'), true);
    unusualList_->setEmptyText(
        tr("No day is far from what is usual for its weekday. That takes two earlier weeks to tell."));
    auto* summary =
        filled(new Surface(Surface::Shape::OutlinedCard), figures_, {gap::medium, gap::small, gap::medium, gap::small});
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    filled(this, column(12, {header_, summary, {makeCharts(), 1}, unusualList_}),
           pageMargins - QMargins(0, 0, 0, gap::small));
    setFocusProxy(charts_.front());

    connect(period_, &PeriodPicker::changed, this, [this] {
        period_->isValid()
            ? desk_.navigator.go({.screen = Screen::Trends, .job = period_->job(), .dates = period_->dates()})
            : desk_.notify(Tone::Warning, tr("A period has at most 3,660 days. Check the years."));
    });
    connect(unusualList_, &RowView::chosen, this, [this](const QModelIndex& index) {
        open(Place::of(Screen::Run, unusual_->at(index).day, unusual_->at(index).run));
    });
    connect(&desk_.session, &Session::historyChanged, this, [this] { isVisible() ? inquiry_.repeat() : void(); });
}

QLayout* TrendsPage::makeCharts() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(gap::large);
    grid->setVerticalSpacing(gap::small);
    for (size_t index = 0; index < charts_.size(); ++index) {
        TrendChart* chart = charts_.at(index) = new TrendChart;
        titles_.at(index) = new Label(TextRole::Heading);
        grid->addLayout(column(0, {titles_.at(index), {chart, 1}}), static_cast<int>(index / 2),
                        static_cast<int>(index % 2));
        grid->setRowStretch(static_cast<int>(index / 2), 1);
        grid->setColumnStretch(static_cast<int>(index % 2), 1);
        connect(chart, &TrendChart::chosen, this, [this, chart](const ReportChart::Bar& bar) {
            if (bar.day) {
                open(Place::of(chart->data().isRanking ? Screen::Skips : Screen::Run, *bar.day, bar.run));
            }
        });
    }
    return grid;
}

void TrendsPage::open(const Place& place) const {
    desk_.session.job(place.job) != nullptr
        ? desk_.navigator.go(place)
        : desk_.notify(Tone::Warning, tr("The job %1 has been deleted.").arg(qt(place.job)));
}

void TrendsPage::enter(const Place& place) {
    header_->setPlace(place, tr("Trends"));
    header_->setSubtitle(tr("Point at a bar for its values, and click for its run."));
    period_->set(place.job, place.dates);
    const auto read = [place](Workspace& workspace, const StopFlag&) {
        const Period period(workspace, place.job, place.dates, today());
        Trends trends{.summary = summaryOf(period), .charts = trendsOf(period)};
        for (const DayRecord& day : period.days()) {
            if (!day.oddities.empty()) {
                trends.unusual.push_back(
                    {.day = day.day, .run = day.run->id, .sentence = Words::oddities(day.oddities, day.day.date)});
            }
        }
        std::ranges::stable_sort(trends.unusual, std::greater(), [](const UnusualDay& item) { return item.day.date; });
        return trends;
    };
    inquiry_.ask(read, [this](Trends& trends) { showTrends(trends); });
}

void TrendsPage::showTrends(Trends& trends) {
    showSummary(trends.summary);
    for (size_t index = 0; index < charts_.size(); ++index) {
        titles_.at(index)->setText(qt(trends.charts.at(index).title));
        charts_.at(index)->setData(std::move(trends.charts.at(index)));
    }
    unusual_->setItems(std::move(trends.unusual), &UnusualDay::day);
}

void TrendsPage::showSummary(const std::vector<ReportFigure>& figures) {
    for (size_t index = 0; index < figures.size(); ++index) {
        const ReportFigure& figure = figures[index];
        if (index == values_.size()) {
            Label* value = values_.emplace_back(new Label(TextRole::Subtitle));
            value->setObjectName(qt(figure.name.key));
            figures_->addLayout(column(0, {new Label(TextRole::Caption, qt(figure.name.title)), value}), 1);
        }
        values_[index]->setText(qt(pageCellOf(figure).text));
        values_[index]->setTone(figure.isAlarming ? Tone::Bad : Tone::Text);
    }
}

} // namespace batchdesk::ui
