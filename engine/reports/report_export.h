#pragma once

#include "engine/reports/export_file.h"
#include "engine/reports/report.h"

namespace batchdesk {

/// Drawing pages takes fonts, and so Qt Gui, which the engine does without.
using PdfWriter = std::function<void(const Report&, ExportFile&)>;

/// In the format that the file's name says. Throws UsageError, Fault and WasStopped.
void exportReport(const Report& report, const ExportOrder& order, const PdfWriter& writePdf = {});

} // namespace batchdesk
