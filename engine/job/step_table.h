#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

const OptionSpecs& stepOptions();

/// Whether a step with a task cannot have that key.
bool isAboutRecords(std::string_view key);

/// Plans one [[step]] of `job`, which comes after `earlier`. Throws OptionError.
Step planStep(const Options& job, const OptionValue& table, std::span<const Step> earlier);

} // namespace batchdesk
