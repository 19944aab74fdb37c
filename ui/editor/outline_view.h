#pragma once

#include "ui/forms/workbench.h"
#include "ui/look/list_model.h"

class QMenu;

namespace batchdesk::ui {

class OrderButtons;
class RowView;

/// A job's steps and their parts, to choose from, add to and put in order.
class OutlineView : public QWidget {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit OutlineView(Workbench& bench);

    [[nodiscard]] const JobPart& current() const { return current_; }
    /// The part that `path` lies in.
    void select(const KeyPath& path);
    /// The first reader or task, or else the job.
    void selectFirstStage();

signals:
    /// To another part, or to another table in its place.
    void moved();
    /// It wants to be filled in.
    void entered();

private:
    void showParts();
    void fillMenu(QMenu* menu);
    void add(Role role, const std::string& kind);
    [[nodiscard]] QString detailOf(const JobPart& part) const;
    [[nodiscard]] QVariant cellOf(const JobPart& part, int role) const;

    Workbench& bench_;
    ItemModel<JobPart>* model_;
    RowView* list_;
    OrderButtons* order_;
    JobPart current_;
};

} // namespace batchdesk::ui
