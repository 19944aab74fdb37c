#pragma once

#include "ui/parts/desk.h"

class QPushButton;

namespace batchdesk::ui {

class IconLabel;
class Label;

/// When a job runs by itself, in a line, and the way to pause or change that.
class ScheduleBar : public QWidget {
    Q_OBJECT

public:
    explicit ScheduleBar(Desk desk);

    void setJob(const JobSummary& job);

private:
    void askToPause();
    void askToResume();
    void change(const std::function<bool(Workspace&)>& work);

    Desk desk_;
    std::string job_;
    std::chrono::days catchUp_{};
    IconLabel* icon_;
    Label* text_;
    QPushButton* pause_;
    QPushButton* resume_;
    QPushButton* edit_;
};

} // namespace batchdesk::ui
