#pragma once

#include "app/cli/arguments.h"

namespace batchdesk::cli {

/// Results go to standard output and messages to standard error. Throws UsageError and Fault.
ExitCode execute(const Arguments& arguments);

} // namespace batchdesk::cli
