#pragma once

#include "engine/pipeline/run.h"
#include "ui/look/label.h"

namespace batchdesk::ui {

/// What a run's readers settled from their files, and what they passed over. It is hidden if there is nothing to say.
class StepNotes : public QWidget {
    Q_OBJECT

public:
    StepNotes();

    void setRun(const Run& run);

private:
    Label* text_;
};

} // namespace batchdesk::ui
