#pragma once

#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"

namespace batchdesk {

/// Changes a batch's columns, narrows its selection (which filters) or skips its rows. Blocks are reused, so it
/// finds the columns that it appended the last time still there.
class Processor {
public:
    enum class Nature : uint8_t {
        /// Runs on many batches at once.
        Pure,
        /// Sees one batch at a time, in input order.
        Ordered,
        /// Does something outside the run. It is given one record at a time, and only once every record before that
        /// has been written and counted. A dry run never calls it.
        Effectful
    };

    virtual ~Processor() = default;

    [[nodiscard]] virtual Nature nature() const = 0;
    /// The columns that come out, if its plan could not say.
    [[nodiscard]] virtual std::optional<Schema> schema() const { return std::nullopt; }
    /// Flags the input columns that it looks at. Others may be left unfilled.
    virtual void markUsed(FieldSet& used) const { used.assign(used.size(), true); }
    virtual void process(Batch& batch) = 0;
};

} // namespace batchdesk
