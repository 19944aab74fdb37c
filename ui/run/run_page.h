#pragma once

#include "ui/parts/desk.h"
#include "ui/run/run_facts.h"
#include "ui/run/step_notes.h"

class QComboBox;

namespace batchdesk::ui {

class AuditView;
class DayButtons;
class DurationChart;
class FileList;
class LogView;
class PageHeader;
class ProgressCard;
class RunFigures;
class StatusCard;
class StepTimeline;

/// One run of one date.
class RunPage : public Page {
    Q_OBJECT

public:
    explicit RunPage(Desk desk);

    void enter(const Place& place) override;

private:
    void refresh();
    void showProgress();
    void showFacts(const RunFacts& facts);
    void showStatus(const RunFacts& facts);
    void showChoices(const RunFacts& facts);

    Desk desk_;
    Place place_;
    /// The run on show, while it is under way.
    std::optional<RunId> running_;
    PageHeader* header_;
    QComboBox* choice_;
    ProgressCard* progress_;
    StatusCard* status_;
    DayButtons* buttons_;
    RunFigures* figures_;
    StepTimeline* steps_;
    StepNotes* notes_;
    LogView* log_;
    FileList* files_;
    DurationChart* chart_;
    AuditView* audit_;
    /// The parts that need a run, and all of them.
    QWidget* details_;
    QWidget* body_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
