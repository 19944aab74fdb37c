#pragma once

#include "engine/reports/export_file.h"
#include "engine/reports/report.h"

namespace batchdesk::ui {

/// On pages that lie on their side, with text as text and charts as vectors. Any thread. Throws Fault.
void writePdf(const Report& report, ExportFile& file);

} // namespace batchdesk::ui
