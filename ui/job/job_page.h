#pragma once

#include "ui/parts/desk.h"

class QStackedLayout;

namespace batchdesk::ui {

class CalendarModel;
class CalendarView;
class DayPanel;
class Label;
class Legend;
class MessagePage;
class PageHeader;
class ProgressCard;
class ScheduleBar;

/// One job's business dates.
class JobPage : public Page {
    Q_OBJECT

public:
    explicit JobPage(Desk desk);

    void enter(const Place& place) override;

private:
    QLayout* makeCalendarBar();
    void showJob();
    void showWeeks();
    void showStates();
    void refresh();
    void edit();
    void select(DateRange dates);

    Desk desk_;
    std::string job_;
    PageHeader* header_;
    ScheduleBar* schedule_;
    Label* months_;
    CalendarModel* model_;
    CalendarView* calendar_;
    Legend* legend_;
    ProgressCard* progress_;
    DayPanel* panel_;
    MessagePage* mistake_;
    QStackedLayout* pages_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
