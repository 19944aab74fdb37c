#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// What a reader's `columns` ask of their values with `min`, `max`, `max_length`, `one_of` and `pattern`; nothing if
/// they ask nothing. Throws OptionError.
std::optional<ProcessorPlan> planRules(const Options& reader);

} // namespace batchdesk
