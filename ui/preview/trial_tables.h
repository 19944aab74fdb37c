#pragma once

#include "engine/editing/trial.h"
#include "ui/look/list_model.h"
#include "ui/look/row_view.h"

namespace batchdesk::ui {

/// The rows that a trial gave.
class TrialRows : public RowView {
    Q_OBJECT

public:
    TrialRows();

    /// If its columns are others than before, it scrolls to `firstOfInterest`.
    void setTrial(const Trial& trial, size_t firstOfInterest);

private:
    class Model;
};

/// The lines that it skipped.
class TrialSkips : public RowView {
    Q_OBJECT

public:
    explicit TrialSkips(const char* name);

    /// `reword` is for the reasons.
    void setTrial(const Trial& trial, const std::function<QString(std::string_view)>& reword);

private:
    struct Line {
        int64_t number = 0;
        QString reason;
        QString text;
    };
};

} // namespace batchdesk::ui
