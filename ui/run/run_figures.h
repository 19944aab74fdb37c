#pragma once

#include "ui/look/surface.h"

namespace batchdesk::ui {

class Label;

/// A run's counts, duration and speed, side by side.
class RunFigures : public Surface {
    Q_OBJECT

public:
    explicit RunFigures(QWidget* parent = nullptr);

    void setRun(const Run& run);

private:
    Label* addFigure(const char* objectName, const QString& caption);

    Label* read_;
    Label* written_;
    Label* filtered_;
    Label* skipped_;
    Label* duration_;
    Label* speed_;
};

} // namespace batchdesk::ui
