#pragma once

#include "engine/data/byte_buffer.h"
#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"

namespace batchdesk {

/// A destination of one step's records. It writes files through the step's Publication, which makes them appear
/// together or not at all. Failures throw Fault.
class Writer {
public:
    virtual ~Writer() = default;

    /// Flags the input columns that it looks at.
    virtual void markUsed(FieldSet& used) const = 0;
    /// Many threads at once, in any order, each under its own `worker` number below RunContext::threads.
    virtual void encode(const Batch& batch, size_t worker, ByteBuffer& encoded) = 0;
    /// What encode() gave, in input order.
    virtual void append(std::string_view encoded) = 0;
    /// After the last batch, unless the step has failed or stopped: writes whatever was held back.
    virtual void prepare() = 0;
};

} // namespace batchdesk
