#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// Moves every record from the reader through the processors to the writers, on all of the run's threads, and keeps
/// `step` up to date. Returns false if it was stopped first. Nothing is published.
[[nodiscard]] bool pumpRecords(const ChunkPlan& plan, const RunContext& context, Publication& publication,
                               StepRun& step);

} // namespace batchdesk
