#pragma once

#include "ui/parts/desk.h"
#include "ui/parts/paged_model.h"

namespace batchdesk::ui {

/// Takes skipped lines out of the window, in the background.
class SkipSharing : public QObject {
    Q_OBJECT

public:
    /// Its questions belong to `page`.
    SkipSharing(Desk desk, QWidget* page);

    void copy(RunId run, const RowIds& lines);
    void askToExport(const JobDate& day, RunId run, const RowIds& lines);

private:
    Desk desk_;
    QWidget* page_;
    Inquiry copying_;
};

} // namespace batchdesk::ui
