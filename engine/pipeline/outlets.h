#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// The rows of `batch` that a writer is to take, with what its query has worked out for them.
TableView viewOf(const Projection& projection, const Batch& batch);

/// Takes batches to all of a step's writers, so that a record which one of them cannot take reaches none.
class Outlets {
public:
    /// All of these outlive it.
    Outlets(std::span<const WriterPlan> plans, const Schema& input, const RunContext& context,
            Publication& publication);

    [[nodiscard]] size_t size() const { return outlets_.size(); }
    void markUsed(FieldSet& used) const;
    /// If so, encode() must be called in input order, and never across the end of a chunk.
    [[nodiscard]] bool needOrder() const;

    /// Skips the records that cannot be worked out or are refused, and filters those that no writer wants. `encoded`
    /// has a buffer for each writer. Many threads at once, each under its own `worker` number.
    void encode(Batch& batch, size_t worker, std::span<ByteBuffer> encoded);
    /// In input order.
    void append(std::span<const ByteBuffer> encoded);
    /// Returns how many rows the database has committed so far.
    int64_t endChunk();
    /// After the last batch: writes the summaries, and ends the files.
    void finish();

private:
    struct Outlet {
        const WriterPlan* plan;
        Query query;
        /// Null unless the query summarises.
        std::unique_ptr<Summary> summary{};
        /// Null for the target.
        std::unique_ptr<Writer> writer{};
    };

    void screen(Batch& batch, std::span<Projection> projections) const;
    void offerToTarget(Batch& batch, std::span<Projection> projections);
    void writeSummary(Outlet& outlet);

    const RunContext& context_;
    std::deque<Outlet> outlets_;
    /// The publication's; null if there is none.
    Target* target_ = nullptr;
};

} // namespace batchdesk
