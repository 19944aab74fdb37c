#pragma once

#include "ui/parts/desk.h"

namespace batchdesk::ui {

/// Duplicate, rename and delete, for the job that the window is looking at.
QWidget* makeJobMenuButton(const Desk& desk);

} // namespace batchdesk::ui
