#pragma once

#include "ui/forms/workbench.h"

class QPushButton;

namespace batchdesk::ui {

class Label;
class StatusCard;
class TrialSkips;

/// The last stage of a new job: a dry run of the whole sample, and the offer to process the dates that were found.
class TryStage : public QWidget {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit TryStage(Workbench& bench);

    /// While the workbench's preview is the writer's.
    void start(std::vector<Date> dates);
    void stop() { dryRun_.cancel(); }

signals:
    /// With the dates to process, if any.
    void createWanted(const std::vector<batchdesk::Date>& dates);

private:
    void showOutcome(const Trial& trial);

    Workbench& bench_;
    StatusCard* status_;
    TrialSkips* skips_;
    Label* offer_;
    QPushButton* process_;
    QPushButton* create_;
    std::vector<Date> dates_;
    Inquiry dryRun_;
};

} // namespace batchdesk::ui
