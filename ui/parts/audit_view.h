#pragma once

#include "engine/history/audit_trail.h"

#include <QTextEdit>

namespace batchdesk::ui {

/// Who did what, when and why, newest first. It is text and not a table, as reasons can be of any length.
class AuditView : public QTextEdit {
    Q_OBJECT

public:
    /// More than this is for the command line's `audit`.
    static constexpr int64_t mostEntries = 100;

    AuditView();

    /// With `showsDates`, each entry names its business date.
    void setEntries(const std::vector<AuditEntry>& entries, bool showsDates = false);
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, 3 * fontMetrics().height()}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    std::vector<AuditEntry> entries_;
    bool showsDates_ = false;
};

} // namespace batchdesk::ui
