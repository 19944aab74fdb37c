#pragma once

#include "ui/look/colors.h"

#include <QWidget>

#include <optional>

namespace batchdesk::ui {

/// A rounded background for a group of widgets: neutral, or washed with a tone.
class Surface : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> tone_;
};

} // namespace batchdesk::ui
