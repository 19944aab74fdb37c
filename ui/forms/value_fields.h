#pragma once

#include "ui/forms/field.h"

namespace batchdesk::ui {

/// For a key that holds values and no tables.
FormField* makeValueField(const Key& key);

/// Asks for a file or a folder, and gives it as a job would spell it.
void browseFor(const Key& key, QWidget* parent, const std::function<void(const std::string&)>& picked);

} // namespace batchdesk::ui
