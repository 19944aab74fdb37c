#pragma once

#include "ui/forms/draft.h"

namespace batchdesk::ui {

/// Undo and redo, whose keys work anywhere in the window while they are on show.
QWidget* makeUndoButtons(Draft& draft);

} // namespace batchdesk::ui
