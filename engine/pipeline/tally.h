#pragma once

#include "engine/pipeline/step.h"

#include <map>

namespace batchdesk {

class TooManySkips : public Fault {
public:
    using Fault::Fault;
};

/// Takes finished batches in input order, counts their records, cuts them into chunks and reports their skips.
/// What it reports does not depend on where one batch ends and the next begins.
class Tally {
public:
    Tally(const ChunkPlan& plan, const RunContext& context, StepRun& step, std::function<void()> commitChunk);

    /// Throws TooManySkips at the skip that is one too many.
    void add(Batch& batch);
    /// Throws TooManySkips if too large a share was skipped.
    void finish();

    /// How many more records the chunk takes.
    [[nodiscard]] int64_t roomInChunk() const { return chunkSize_ - inChunk_; }
    /// For when work on its first record begins before add().
    void openChunk();
    /// The step is failing.
    void abandonChunk(std::string_view cause);

private:
    void addRowsBefore(const Batch& batch, Row end);
    void addSkip(const Batch& batch, Skip& skip);
    void reportSkip(const Batch& batch, Skip& skip);
    [[nodiscard]] std::string commonestReason() const;
    void closeChunk();
    void checkLimit(const std::function<void()>& check) const;

    const SkipLimit& limit_;
    const RunContext& context_;
    StepRun& step_;
    std::function<void()> commitChunk_;
    int64_t chunkSize_;
    bool chunkIsOpen_ = false;
    int64_t inChunk_ = 0;
    struct Reason {
        int64_t count = 0;
        /// Among the reasons, which settles a tie.
        size_t position = 0;
        /// The first record that had it.
        std::string example;
    };
    /// By cause and column.
    std::map<std::pair<SkipCause, std::string>, Reason> reasons_;

    // Places in the current batch.
    Row nextRow_ = 0;
    size_t nextSelected_ = 0;
};

} // namespace batchdesk
