#pragma once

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
        Ordered
    };

    virtual ~Processor() = default;

    [[nodiscard]] virtual Nature nature() const = 0;
    virtual void process(Batch& batch) = 0;
};

} // namespace batchdesk
