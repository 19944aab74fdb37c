#pragma once

#include "engine/system/path.h"

class QWidget;

namespace batchdesk::ui {

/// Opens a file or folder in the desktop's own program for it or, if there is none, says where it is.
void openOnDesktop(const Path& path, QWidget* parent);

} // namespace batchdesk::ui
