#pragma once

#include "engine/job/job.h"

namespace batchdesk {

/// The keys at the top of a job file.
const OptionSpecs& jobOptions();

/// Throws UsageError, whose text starts with `file:line:column:`.
Job parseJob(std::string name, std::string_view toml, std::string_view file, const Catalog& catalog);

} // namespace batchdesk
