#pragma once

#include "engine/expression/query_runner.h"
#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// How one format spells rows. Many threads use it at once.
class RowFormat {
public:
    virtual ~RowFormat() = default;

    virtual void writeHeader(const Schema& /*schema*/, ByteBuffer& /*out*/) const {}
    virtual void writeRows(const Schema& schema, const TableView& table, ByteBuffer& out) const = 0;
};

/// The options that every file writer takes, followed by `own`.
OptionSpecs fileWriterOptions(const OptionSpecs& own);

/// A writer that puts what `select` and `group_by` give into the file at `path`.
WriterPlan planFileWriter(const Options& options, std::shared_ptr<const RowFormat> format);

} // namespace batchdesk
