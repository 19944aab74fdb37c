#pragma once

#include "ui/forms/field.h"

namespace batchdesk::ui {

/// It offers the usual rhythms in words, and cron's own syntax for the rest.
FormField* makeCronField(const Key& key);
FormField* makeWeekdaysField(const Key& key);

} // namespace batchdesk::ui
