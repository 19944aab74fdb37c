#pragma once

#include "ui/parts/desk.h"
#include "ui/parts/paged_model.h"
#include "ui/skips/record_editor.h"

namespace batchdesk::ui {

/// Makes the changes that the Skipped lines screen offers, asks what they need, and remembers them for Undo.
class FixCommands : public QObject {
    Q_OBJECT

public:
    /// Its questions belong to `page`.
    FixCommands(Desk desk, QWidget* page) : QObject(page), desk_(std::move(desk)), page_(page) {}

    /// Undo reaches back only through the changes made for this run.
    void setRun(RunId run);
    [[nodiscard]] bool isBusy() const { return unfinished_ > 0; }
    /// Null if there is nothing to undo.
    [[nodiscard]] const AuditEntry* lastChange() const { return changes_.empty() ? nullptr : &changes_.back(); }

    void replace(SkipId id, const std::string& text, const std::string& note);
    /// The dialog starts from `example`'s bad field.
    void askToRewrite(const RowIds& lines, const RecordEditor::Record& example);
    void askToDismiss(const RowIds& lines);
    void clear(const RowIds& lines);
    void undo();
    /// Calls `then` when the changes made so far are stored, unless one of them is refused.
    void whenSaved(const std::function<void()>& then);

signals:
    void busyChanged();
    /// Also after a change that was refused, which has no lines.
    void changed(const batchdesk::AuditEntry& entry);

private:
    void make(const std::function<AuditEntry(Fixer&)>& change, bool isUndo = false);

    Desk desk_;
    QWidget* page_;
    RunId run_ = 0;
    std::vector<AuditEntry> changes_;
    int unfinished_ = 0;
    std::function<void()> afterSaving_;
};

} // namespace batchdesk::ui
