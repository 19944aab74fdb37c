#pragma once

#include "engine/data/byte_buffer.h"
#include "engine/expression/query_runner.h"
#include "engine/pipeline/skip.h"

namespace batchdesk {

/// A destination that takes every row that its `where`, `select` and `group_by` give. It writes files through the
/// step's Publication, which makes them appear together or not at all. Failures throw Fault.
class Writer {
public:
    virtual ~Writer() = default;

    /// Many threads at once, in any order.
    virtual void encode(const TableView& table, ByteBuffer& encoded) const = 0;
    /// What encode() gave, in input order.
    virtual void append(std::string_view encoded) = 0;
    /// After the last append().
    virtual void finish() {}
    /// Whether what it appends is seen at once, and so must keep in step with the chunks.
    [[nodiscard]] virtual bool isSeenAtOnce() const { return false; }
};

struct Refusal {
    Row row = 0;
    SkipReason reason;
};

/// A destination that may refuse a row and has a commit of its own: a database. A step has at most one, which gets
/// each row before any Writer does. What is not committed is undone when it is destroyed. Failures throw Fault.
class Target {
public:
    virtual ~Target() = default;

    /// In input order, never across the end of a chunk.
    [[nodiscard]] virtual std::vector<Refusal> write(const TableView& table) = 0;
    /// Returns how many rows a failure would no longer take back.
    virtual int64_t endChunk() = 0;
    /// After the last row.
    virtual void prepare() = 0;
    /// What it would take the place of, such as "3 rows of orders"; empty if nothing.
    [[nodiscard]] virtual std::string replaced() const = 0;
    virtual void commit() = 0;
};

/// From a Target that finds that the rows which an earlier attempt committed are not those that this one has.
class MustStartOver : public Fault {
public:
    using Fault::Fault;
};

} // namespace batchdesk
