#pragma once

#include "app/cli/arguments.h"
#include "engine/workspace/workspace.h"

namespace batchdesk::cli {

ExitCode prune(Workspace& workspace, const Arguments& arguments);
ExitCode testAlerts(Workspace& workspace, const Arguments& arguments);

} // namespace batchdesk::cli
