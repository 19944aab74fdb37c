#include "ui/look/surface.h"

#include "ui/look/row_painting.h"

#include <QPainter>

namespace batchdesk::ui {

void Surface::setTone(Tone tone) {
    if (std::exchange(tone_, tone) != tone) {
        update();
    }
}

void Surface::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool isNeutral = tone_ == Tone::Quiet;
    switch (shape_) {
    case Shape::Card: drawTile(painter, rect(), washOf(tone_)); break;
    case Shape::OutlinedCard:
        drawTile(painter, rect(), isNeutral ? colorOf(Tone::Base) : washOf(tone_),
                 colorOf(isNeutral ? Tone::Line : tone_));
        break;
    case Shape::Pane: painter.fillRect(rect(), washOf(tone_)); break;
    }
}

} // namespace batchdesk::ui
