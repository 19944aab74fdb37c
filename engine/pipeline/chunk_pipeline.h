#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// Moves every record from the reader through the processors to the writers, on all of the run's threads, and keeps
/// `step` up to date by `watch`. Nothing is published. Throws Fault and WasStopped.
void pumpRecords(const ChunkPlan& plan, const RunContext& context, Publication& publication, StepRun& step,
                 const Stopwatch& watch);

} // namespace batchdesk
