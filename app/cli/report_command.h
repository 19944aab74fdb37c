#pragma once

#include "app/cli/arguments.h"
#include "engine/reports/export_file.h"
#include "engine/workspace/workspace.h"

namespace batchdesk::cli {

ExitCode writeReport(Workspace& workspace, const Arguments& arguments);

/// To `--out`. An interrupt stops it, and leaves no file. Throws UsageError.
ExportOrder exportOrderOf(const Workspace& workspace, const Arguments& arguments);
/// Says that `--out` is there.
ExitCode confirmExport(const Arguments& arguments);

} // namespace batchdesk::cli
