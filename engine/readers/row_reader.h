#pragma once

#include "engine/pipeline/reader.h"
#include "engine/pipeline/run_context.h"
#include "engine/readers/columns/column_spec.h"

namespace batchdesk {

/// Records that come one at a time, as text, from something that is not a file.
class RowSource {
public:
    /// One for each column. Nothing is null.
    using Cells = std::vector<std::optional<std::string_view>>;

    virtual ~RowSource() = default;

    [[nodiscard]] virtual std::vector<ColumnSpec> columns() const = 0;
    /// How many records there are; 0 if that is not known.
    [[nodiscard]] virtual uint64_t size() const { return 0; }
    /// The cells are good until the next call. False at the end, after which it is not called again.
    virtual bool next(Cells& cells) = 0;
};

/// A skipped record has `name` for its file, and its number for its line.
std::unique_ptr<Reader> makeRowReader(std::unique_ptr<RowSource> source, std::string name, const RunContext& context);

} // namespace batchdesk
