#pragma once

#include "ui/forms/form.h"

namespace batchdesk::ui {

/// A form inside a form, for a key that holds a table.
FormField* makeTableField(const Key& key, Form::Width width);
/// For a key that holds a list of tables, such as columns: the list, beside a form for the one that is selected.
FormField* makeTableListField(const Key& key);

} // namespace batchdesk::ui
