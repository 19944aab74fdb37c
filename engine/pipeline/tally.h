#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

class TooManySkips : public Fault {
public:
    using Fault::Fault;
};

/// Takes finished batches in input order, counts their records, cuts them into chunks and reports their skips.
/// What it reports does not depend on where one batch ends and the next begins.
class Tally {
public:
    Tally(const ChunkPlan& plan, const RunContext& context, StepRun& step);

    /// Throws TooManySkips at the skip that is one too many.
    void add(Batch& batch);
    /// Throws TooManySkips if too large a share was skipped.
    void finish();

private:
    void addRowsBefore(const Batch& batch, Row end);
    void addSkip(const Batch& batch, Skip& skip);
    void openChunk();
    void closeChunk();
    void checkLimit(const std::function<void()>& check) const;

    const SkipLimit& limit_;
    const RunContext& context_;
    StepRun& step_;
    int64_t chunkSize_;
    int64_t inChunk_ = 0;
    std::string firstSkip_;

    // Places in the current batch.
    Row nextRow_ = 0;
    size_t nextSelected_ = 0;
};

} // namespace batchdesk
