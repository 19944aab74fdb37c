#include "ui/look/surface.h"

#include <QPainter>

namespace batchdesk::ui {

void Surface::setTone(Tone tone) {
    tone_ = tone;
    update();
}

void Surface::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tone_ ? tint(colorOf(*tone_), 0.11F) : colorOf(Tone::Panel));
    painter.drawRoundedRect(rect(), radius, radius);
}

} // namespace batchdesk::ui
