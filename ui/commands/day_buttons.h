#pragma once

#include "ui/parts/desk.h"

class QPushButton;

namespace batchdesk::ui {

class StatusCard;

/// Puts the one thing that a day needs next on its status card, and the way to its skipped lines.
class DayButtons : public QObject {
    Q_OBJECT

public:
    DayButtons(Desk desk, StatusCard* card);

    /// `run` is the one on show, if any. Only the day's last run has a next step.
    void setDay(const std::string& job, const Day& day, const std::optional<Run>& run);

private:
    Desk desk_;
    JobDate day_;
    std::optional<RunId> run_;
    QPushButton* start_;
    QPushButton* force_;
    QPushButton* fix_;
    QPushButton* browse_;
};

} // namespace batchdesk::ui
