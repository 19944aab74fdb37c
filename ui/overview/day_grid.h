#pragma once

#include "ui/look/list_model.h"
#include "ui/look/row_view.h"
#include "ui/session/session.h"

namespace batchdesk::ui {

/// Every job's state on each of the recent dates.
class DayGrid : public RowView {
    Q_OBJECT

public:
    /// `session` outlives it.
    explicit DayGrid(const Session& session);

    void refresh();
    /// Of all the cells.
    [[nodiscard]] std::vector<Badge> badges() const;

signals:
    /// `day` is null for the job as a whole.
    void cellChosen(const batchdesk::ui::JobSummary& job, const batchdesk::Day* day);

private:
    using Model = ItemModel<std::shared_ptr<const JobSummary>>;

    DayGrid(const Session& session, Model* model);

    const Session& session_;
    Model* model_;
};

} // namespace batchdesk::ui
