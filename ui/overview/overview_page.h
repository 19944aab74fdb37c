#pragma once

#include "ui/look/list_model.h"
#include "ui/parts/desk.h"
#include "ui/session/attention.h"

namespace batchdesk::ui {

class DayGrid;
class Label;
class Legend;
class NextRuns;
class PageHeader;
class ProgressCard;
class RowView;
class StatusCard;

/// Whether last night went well, and the way to whatever did not.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(Desk desk);

    void enter(const Place& place) override;

signals:
    void settingsWanted();

private:
    void showJobs();
    void showActivities();
    void showWarnings();
    [[nodiscard]] QVariant cellOf(const Attention& item, int column, int role) const;

    Desk desk_;
    PageHeader* header_;
    StatusCard* warning_;
    std::array<ProgressCard*, 2> running_;
    Label* moreRunning_;
    Label* attentionTitle_;
    ItemModel<Attention>* attention_;
    RowView* attentionList_;
    StatusCard* allIsWell_;
    NextRuns* nextRuns_;
    DayGrid* grid_;
    Legend* legend_;
};

} // namespace batchdesk::ui
