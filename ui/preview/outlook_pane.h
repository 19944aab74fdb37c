#pragma once

#include "engine/editing/coming_runs.h"
#include "ui/forms/workbench.h"
#include "ui/look/list_model.h"

namespace batchdesk::ui {

class Label;
class RowView;

/// The next five runs that a draft's schedule would start.
class OutlookPane : public QWidget {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit OutlookPane(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showOutlook(const std::optional<Outlook>& outlook);
    [[nodiscard]] QString cellOf(const Slot& slot, int column) const;

    Workbench& bench_;
    Timetable timetable_;
    Label* remark_;
    ItemModel<Slot>* model_;
    RowView* list_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
