#pragma once

#include "engine/writers/database/settings.h"

namespace batchdesk::database {

/// `settings` and `context` outlive the result.
std::unique_ptr<Target> openTarget(const WriterSettings& settings, const Schema& schema, const RunContext& context);

} // namespace batchdesk::database
