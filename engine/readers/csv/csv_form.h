#pragma once

#include "engine/pipeline/record_form.h"
#include "engine/readers/csv/layout.h"

namespace batchdesk::csv {

std::unique_ptr<RecordForm> makeForm(Layout layout);

} // namespace batchdesk::csv
