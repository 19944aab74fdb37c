#pragma once

#include "ui/look/list_model.h"
#include "ui/parts/desk.h"

class QPushButton;

namespace batchdesk::ui {

class AuditView;
class DayButtons;
class Label;
class Legend;
class RowView;
class StatusCard;

/// The selected date with its runs, or the selected range, and who has done what to it.
class DayPanel : public QWidget {
    Q_OBJECT

public:
    explicit DayPanel(Desk desk);

    void setDates(const std::string& job, DateRange dates);
    void refresh() { inquiry_.repeat(); }

private:
    struct Facts;

    void showFacts(const Facts& facts);

    Desk desk_;
    std::string job_;
    DateRange dates_{};
    Label* title_;
    StatusCard* status_;
    DayButtons* buttons_;
    Legend* states_;
    QPushButton* runRange_;
    Label* runsTitle_;
    ItemModel<Run>* runs_;
    RowView* runList_;
    AuditView* audit_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
