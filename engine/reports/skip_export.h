#pragma once

#include "engine/reports/export_file.h"
#include "engine/workspace/skip_browser.h"

namespace batchdesk {

/// Writes those skipped lines or, without `ids`, all of the run's, as CSV or XLSX and in flat memory. Returns how many.
/// Throws UsageError, Fault and WasStopped.
size_t exportSkips(SkipBrowser& skips, std::optional<std::span<const SkipId>> ids, const ExportOrder& order);

} // namespace batchdesk
