#pragma once

#include "ui/commands/run_plan.h"
#include "ui/parts/desk.h"
#include "ui/parts/question.h"

class QButtonGroup;
class QComboBox;
class QDateEdit;
class QPlainTextEdit;

namespace batchdesk::ui {

/// Asks which dates to run, and says what that would replace and lose. It is the only question that force asks.
class RunDialog : public Question {
    Q_OBJECT

public:
    /// Without a job, it offers a choice of them. Forcing one date of one job leaves nothing to choose.
    RunDialog(Desk desk, QWidget* parent, const std::string& job, DateRange dates, RunMode mode);

private:
    QWidget* makeChoices(const std::string& job);
    void plan();
    void showPlan();
    void start();
    [[nodiscard]] RunScope scope() const;
    /// Empty until the dates have been looked at.
    [[nodiscard]] RunPlan chosenPlan() const;
    [[nodiscard]] QString consequences(const RunPlan& plan) const;

    Desk desk_;
    bool isDryRun_;
    QComboBox* job_;
    QDateEdit* from_;
    QDateEdit* to_;
    QButtonGroup* scopes_;
    QPlainTextEdit* consequences_;
    QPushButton* start_ = nullptr;
    std::optional<RunPlans> plans_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
