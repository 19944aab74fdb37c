#pragma once

#include "engine/reports/export_file.h"
#include "engine/reports/report.h"

namespace batchdesk {

/// One page that needs no other file, and runs nothing.
void writeHtml(const Report& report, ExportFile& file);

} // namespace batchdesk
