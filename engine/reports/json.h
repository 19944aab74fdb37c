#pragma once

#include "engine/reports/export_file.h"
#include "engine/reports/report.h"

namespace batchdesk {

/// The first table has one row, and becomes an object. The others become lists.
void writeJson(const Report& report, std::span<const ReportTable* const> tables, ExportFile& file);

} // namespace batchdesk
