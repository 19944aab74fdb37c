#pragma once

#include "engine/data/date.h"

#include <functional>

class QWidget;

namespace batchdesk::ui {

/// Drops a month's calendar below `button`, with `current` selected.
void pickDate(QWidget* button, Date current, const std::function<void(Date)>& picked);

} // namespace batchdesk::ui
