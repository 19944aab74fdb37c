#pragma once

#include "ui/look/colors.h"

#include <QWidget>

namespace batchdesk::ui {

/// A background for a group of widgets.
class Surface : public QWidget {
    Q_OBJECT

public:
    enum class Shape : uint8_t { Card, OutlinedCard, Pane };

    explicit Surface(Shape shape = Shape::Card) : shape_(shape) {}

    /// Washes it with a tone; Quiet leaves it neutral.
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shape shape_;
    Tone tone_ = Tone::Quiet;
};

} // namespace batchdesk::ui
