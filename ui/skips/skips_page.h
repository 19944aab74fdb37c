#pragma once

#include "ui/parts/desk.h"

class QPushButton;

namespace batchdesk::ui {

class FixCommands;
class Label;
class PageHeader;
class RecordEditor;
class SkipSharing;
class SkipTable;

/// The lines that one run skipped, and the fixing of them.
class SkipsPage : public Page {
    Q_OBJECT

public:
    explicit SkipsPage(Desk desk);

    void enter(const Place& place) override;

private:
    struct Facts {
        Run run{};
        Day day{};
        std::vector<SkipGroup> groups{};
        int64_t fixCount = 0;
        bool hasSeveralFiles = false;
    };

    void connectButtons();
    void refresh();
    void showCounts();
    void updateButtons();
    void showCurrentLine();
    void moveOnAfter(const AuditEntry& change);
    [[nodiscard]] RunId runId() const { return place_.run.value_or(0); }

    Desk desk_;
    Place place_;
    std::optional<Facts> facts_;
    std::vector<SkipGroup> fixed_;

    PageHeader* header_;
    Label* problem_;
    QPushButton* export_;
    QPushButton* undo_;
    QPushButton* rerun_;
    QPushButton* replace_;
    QPushButton* dismiss_;
    QPushButton* clear_;
    SkipTable* table_;
    RecordEditor* editor_;
    FixCommands* commands_;
    SkipSharing* sharing_;
    Inquiry factsInquiry_;
    Inquiry fixedInquiry_;
};

} // namespace batchdesk::ui
