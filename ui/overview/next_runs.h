#pragma once

#include "ui/look/list_model.h"
#include "ui/parts/desk.h"

namespace batchdesk::ui {

class RowView;

/// The jobs that have a schedule, by when they run next. It hides itself while there are none.
class NextRuns : public QWidget {
    Q_OBJECT

public:
    explicit NextRuns(Desk desk);

    void refresh();

private:
    using Model = ItemModel<std::shared_ptr<const JobSummary>>;

    Desk desk_;
    Model* model_;
    RowView* list_;
};

} // namespace batchdesk::ui
