#pragma once

#include "app/cli/arguments.h"
#include "engine/workspace/workspace.h"

namespace batchdesk::cli {

ExitCode listSchedule(Workspace& workspace, const Arguments& arguments);
ExitCode pauseOrResume(Workspace& workspace, const Arguments& arguments);
/// Until a signal comes.
ExitCode serve(const Arguments& arguments);

} // namespace batchdesk::cli
