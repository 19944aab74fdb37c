#pragma once

#include "ui/parts/desk.h"

class QLineEdit;

namespace batchdesk::ui {

class RowView;

/// A run's log, with a search.
class LogView : public QWidget {
    Q_OBJECT

public:
    /// Find leads to the search from anywhere in `page`.
    LogView(const Desk& desk, QWidget* page);

    /// Call it again when the run may have logged more.
    void setRun(RunId run);

private:
    class Model;

    void search();

    RunId run_ = 0;
    QLineEdit* words_;
    Model* model_;
    RowView* list_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
