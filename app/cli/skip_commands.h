#pragma once

#include "app/cli/arguments.h"
#include "engine/workspace/workspace.h"

namespace batchdesk::cli {

ExitCode skipped(Workspace& workspace, const Arguments& arguments);
ExitCode fix(Workspace& workspace, const Arguments& arguments);

} // namespace batchdesk::cli
