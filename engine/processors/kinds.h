#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<ProcessorPlan> filterKind();
Kind<ProcessorPlan> validateKind();
Kind<ProcessorPlan> deriveKind();
Kind<ProcessorPlan> dedupeKind();
Kind<ProcessorPlan> lookupKind();
Kind<ProcessorPlan> httpProcessorKind();

} // namespace batchdesk
