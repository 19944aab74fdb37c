#pragma once

#include "engine/data/date.h"

#include <functional>

class QDateEdit;
class QString;
class QWidget;

namespace batchdesk::ui {

QDateEdit* makeDateEdit(const char* name, const QString& description, Date date);

/// Drops a month's calendar below `button`, with `current` selected.
void pickDate(QWidget* button, Date current, const std::function<void(Date)>& picked);

} // namespace batchdesk::ui
