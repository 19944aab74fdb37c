#pragma once

#include "ui/look/colors.h"

#include <QIcon>

namespace batchdesk::ui {

/// One of resources/icons, sharp at any scale and in the tone's colour of the moment.
QIcon icon(std::string_view name, Tone tone = Tone::Text);

} // namespace batchdesk::ui
