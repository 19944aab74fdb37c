#pragma once

#include "engine/pipeline/run.h"

#include <QColor>

namespace batchdesk::ui {

/// Every colour that is not simply the palette's. Each has a light and a dark form.
enum class Tone : uint8_t { Text, Quiet, Accent, Good, Warning, Bad, Line, Panel, Selected };

/// For the application's palette as it is now, so ask while painting.
QColor colorOf(Tone tone);

Tone toneOf(DayState state);

/// `share` of `color` over the background of a view.
QColor tint(QColor color, float share);

} // namespace batchdesk::ui
