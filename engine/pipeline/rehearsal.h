#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// The form of a step's input, whose read() also takes the record through the stages that could skip it, as far as
/// that has no effect: it stops before the first call, and leaves out what only a database could say.
/// The step's reader has `openForm`. Opening it reads the step's lookups. Throws Fault.
std::unique_ptr<RecordForm> openRehearsal(const Step& step, const Scope& scope, const Path& root,
                                          std::span<const std::string> files, const std::string& file);

} // namespace batchdesk
