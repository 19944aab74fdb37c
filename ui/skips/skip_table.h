#pragma once

#include "ui/parts/desk.h"
#include "ui/parts/paged_model.h"

class QLineEdit;

namespace batchdesk::ui {

class GroupList;
class RowView;
class SkipModel;

/// A run's skipped lines, narrowed by a group and a search and sorted by a column.
class SkipTable : public QWidget {
    Q_OBJECT

public:
    /// Find leads to the search from anywhere in `page`. `buttons` stand beside it.
    SkipTable(const Desk& desk, QWidget* page, QLayout* buttons);

    void setRun(RunId run);
    /// Loads the lines again, as there may be more of them or their fixes may have changed.
    void refresh(bool mayBeMore);

    [[nodiscard]] GroupList* groups() const { return groups_; }
    [[nodiscard]] SkipModel* model() const { return model_; }
    [[nodiscard]] RowView* list() const { return list_; }
    [[nodiscard]] std::optional<SkipId> currentLine() const;
    [[nodiscard]] RowIds selectedLines() const;
    [[nodiscard]] int64_t selectedCount() const;
    /// Returns false at the end.
    bool selectNext();

signals:
    void currentLineChanged();
    void selectionChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] SkipQuery query() const;
    void search();
    void showLines(const RowIds& ids);

    RunId run_ = 0;
    GroupList* groups_;
    QLineEdit* words_;
    SkipModel* model_;
    RowView* list_;
    Inquiry inquiry_;
    Inquiry readingAhead_;
};

} // namespace batchdesk::ui
