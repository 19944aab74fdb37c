#pragma once

class QWidget;

namespace batchdesk::ui {

/// For a widget that has just got new controls. Once it is in its place, Tab goes through its window's controls as
/// they are laid out, and not as they were made.
void orderTabsSoon(QWidget* widget);

} // namespace batchdesk::ui
