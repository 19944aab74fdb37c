#pragma once

#include "ui/parts/desk.h"

namespace batchdesk::ui {

/// Duplicate, rename and delete, for the job that the window is looking at.
QWidget* makeJobMenuButton(const Desk& desk);

/// Asks for a file, to make a job from. It starts in `folder`.
void chooseSample(QWidget* parent, const Path& folder, const std::function<void(const Path&)>& chosen);

} // namespace batchdesk::ui
