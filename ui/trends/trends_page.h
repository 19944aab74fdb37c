#pragma once

#include "engine/reports/report.h"
#include "ui/look/list_model.h"
#include "ui/parts/desk.h"

class QBoxLayout;

namespace batchdesk::ui {

class Label;
class PageHeader;
class PeriodPicker;
class RowView;
class TrendChart;

/// Records, duration and skips of one job or all, over the place's dates.
class TrendsPage : public Page {
    Q_OBJECT

public:
    explicit TrendsPage(Desk desk);

    void enter(const Place& place) override;

private:
    struct UnusualDay {
        JobDate day;
        std::optional<RunId> run;
        QString sentence;
    };
    struct Trends {
        std::vector<ReportFigure> summary;
        std::vector<ReportChart> charts;
        std::vector<UnusualDay> unusual{};
    };

    QLayout* makeCharts();
    void open(const Place& place) const;
    void showTrends(Trends& trends);
    void showSummary(const std::vector<ReportFigure>& figures);

    Desk desk_;
    PageHeader* header_;
    PeriodPicker* period_;
    QBoxLayout* figures_;
    std::vector<Label*> values_;
    std::array<Label*, 4> titles_{};
    std::array<TrendChart*, 4> charts_{};
    ItemModel<UnusualDay>* unusual_;
    RowView* unusualList_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
