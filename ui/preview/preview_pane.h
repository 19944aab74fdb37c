#pragma once

#include "ui/forms/workbench.h"

class QPlainTextEdit;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace batchdesk::ui {

class Label;
class RulerView;
class TrialRows;
class TrialSkips;

/// The rows and the skipped lines after the part that is in view, and the file that they come from.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit PreviewPane(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab : uint8_t { Rows, Skips, File };

    void showPreview();
    void showFile();
    void showTab();
    void cutColumns(const std::set<size_t>& cuts);
    [[nodiscard]] QString reword(std::string_view text) const;
    [[nodiscard]] QString caveat() const;
    /// Of the reader that is in view, if they have widths.
    [[nodiscard]] std::optional<KeyPath> columnsByWidth() const;

    Workbench& bench_;
    QTabBar* tabs_;
    Label* status_;
    QPushButton* date_;
    Label* remark_;
    TrialRows* rows_;
    TrialSkips* skips_;
    QPlainTextEdit* lines_;
    RulerView* ruler_;
    QStackedLayout* views_;
    bool hasRuler_ = false;
};

} // namespace batchdesk::ui
