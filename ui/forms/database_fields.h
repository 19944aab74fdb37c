#pragma once

#include "ui/forms/field.h"

namespace batchdesk::ui {

/// With a button that tests the connection.
FormField* makeDatabaseField(const Key& key);
/// What is typed into it goes to the keychain when the job is saved.
FormField* makePasswordField(const Key& key);

} // namespace batchdesk::ui
