#pragma once

#include <QColor>
#include <QPalette>

namespace batchdesk::ui {

/// Every colour of the window, each with a light and a dark form. From Quiet on, they are in order of urgency.
enum class Tone : uint8_t { Base, Panel, Selected, Line, Border, Faint, Text, Quiet, Good, Accent, Warning, Bad };

bool isDark(const QPalette& palette);

/// For the application's palette as it is now, so ask while painting.
QColor colorOf(Tone tone);

/// A background that goes with text of the tone.
QColor washOf(Tone tone);

/// `share` of `color` over the background of a view.
QColor tint(QColor color, float share);

} // namespace batchdesk::ui
