#pragma once

#include "engine/pipeline/step.h"
#include "engine/readers/columns/column_spec.h"

namespace batchdesk {

/// What a reader's `columns` ask of their values with `min`, `max`, `max_length`, `one_of` and `pattern`; nothing if
/// they ask nothing. Throws OptionError.
std::optional<ProcessorPlan> planRules(const Options& reader, std::span<const ColumnSpec> columns);

} // namespace batchdesk
