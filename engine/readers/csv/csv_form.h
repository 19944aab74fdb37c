#pragma once

#include "engine/pipeline/record_form.h"
#include "engine/readers/csv/csv_layout.h"

namespace batchdesk::csv {

std::unique_ptr<RecordForm> makeForm(const CsvLayout& layout);

} // namespace batchdesk::csv
