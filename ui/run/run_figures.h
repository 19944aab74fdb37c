#pragma once

#include "engine/pipeline/run.h"
#include "ui/look/surface.h"

namespace batchdesk::ui {

class Label;

/// A run's counts, written as the sum that they are, and its time.
class RunFigures : public Surface {
    Q_OBJECT

public:
    RunFigures();

    void setRun(const Run& run);

private:
    /// `sign` stands before it.
    Label* addFigure(const char* objectName, const QString& caption, const QString& sign = {});

    Label* read_;
    Label* written_;
    Label* filtered_;
    Label* skipped_;
    Label* retries_;
    Label* duration_;
    Label* speed_;
};

} // namespace batchdesk::ui
