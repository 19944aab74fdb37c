#pragma once

#include "ui/editor/job_document.h"

class QPushButton;
class QScrollArea;
class QStackedLayout;
class QTabBar;

namespace batchdesk::ui {

class Form;
class Label;
class OutlineView;
class PageHeader;
class OutlookPane;
class PreviewPane;
class StatusCard;
class TomlView;

/// The Job editor.
class EditorPage : public Page {
    Q_OBJECT

public:
    explicit EditorPage(const Desk& desk);
    ~EditorPage() override;
    EditorPage(const EditorPage&) = delete;
    EditorPage& operator=(const EditorPage&) = delete;

    void enter(const Place& place) override;
    [[nodiscard]] bool hasWorkInHand() const override { return document_.isModified(); }
    void confirmLeaving(const std::function<void()>& proceed) override { document_.confirmLeaving(proceed); }

private:
    enum Tab : uint8_t { Forms, Toml };

    QWidget* makeTop();
    void showPart();
    void showLineOfPart();
    void showTab();
    void showState();
    void showMistake();
    void goToMistake();

    Workbench bench_;
    JobDocument document_;
    PageHeader* header_;
    QPushButton* save_;
    StatusCard* trouble_;
    QPushButton* takeOther_;
    QPushButton* dropKept_;
    QTabBar* tabs_;
    Label* mistake_;
    QPushButton* showMistake_;
    OutlineView* outline_;
    QScrollArea* formArea_;
    Form* form_ = nullptr;
    PreviewPane* preview_;
    OutlookPane* outlook_;
    /// Holds those two.
    QWidget* below_;
    TomlView* toml_;
    QStackedLayout* views_;
    QWidget* body_ = nullptr;
};

} // namespace batchdesk::ui
