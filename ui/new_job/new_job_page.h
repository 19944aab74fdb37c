#pragma once

#include "ui/forms/workbench.h"

class QPushButton;
class QStackedLayout;

namespace batchdesk::ui {

class FileStage;
class GoalStage;
class PageHeader;
class PreviewPane;
class TryStage;

/// From one day's file to a job that runs, in three stages. Nothing is written before the last click.
class NewJobPage : public Page {
    Q_OBJECT

public:
    explicit NewJobPage(const Desk& desk);
    ~NewJobPage() override;
    NewJobPage(const NewJobPage&) = delete;
    NewJobPage& operator=(const NewJobPage&) = delete;

    void enter(const Place& place) override;
    [[nodiscard]] bool hasWorkInHand() const override { return hasWork_; }
    void confirmLeaving(const std::function<void()>& proceed) override;

private:
    enum Stage : uint8_t { File, Goal, Try };

    void showStage(Stage stage);
    void showReadiness();
    void goOn();
    void create(const std::vector<Date>& dates);

    Workbench bench_;
    Path sample_;
    bool hasWork_ = false;
    /// Next was pressed while the engine was still catching up.
    bool wantsNext_ = false;
    PageHeader* header_;
    QWidget* undo_;
    QPushButton* previous_;
    QPushButton* next_;
    FileStage* file_;
    GoalStage* goal_;
    TryStage* try_;
    QStackedLayout* stages_;
    PreviewPane* preview_;
    QWidget* body_ = nullptr;
    Inquiry naming_;
};

} // namespace batchdesk::ui
