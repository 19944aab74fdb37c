#pragma once

#include "engine/data/encoding.h"
#include "engine/pipeline/step.h"

#include <memory>

namespace batchdesk {

/// How one format spells rows, in UTF-8. Many threads use it at once.
class RowFormat {
public:
    virtual ~RowFormat() = default;

    virtual void writeHeader(const Schema& /*schema*/, ByteBuffer& /*out*/) const {}
    virtual void writeRows(const Schema& schema, const TableView& table, ByteBuffer& out) const = 0;
    [[nodiscard]] virtual std::string_view footer() const { return {}; }
    /// What writeRows() puts before every row, and the first row of the file must not have.
    [[nodiscard]] virtual std::string_view separator() const { return {}; }
};

/// The options that every file writer takes, followed by `own`. `example` is a path for it.
OptionSpecs fileWriterOptions(std::string_view example, const OptionSpecs& own);

/// `own`, followed by `encoding` and `line_end`.
OptionSpecs withTextOptions(OptionSpecs own);
std::string_view lineEndOf(const Options& options);

/// A writer that puts what `select` and `group_by` give into the file at `path`. It refuses a row with a character
/// that the encoding lacks.
WriterPlan planFileWriter(const Options& options, std::shared_ptr<const RowFormat> format,
                          const Encoding& encoding = {});

/// Why a value keeps its row from being written. `complaint` ends a sentence about it.
Refusal refuseValue(const Field& field, const Column& column, Row row, std::string_view complaint);

/// The same for each text of the table that is not fine.
std::vector<Refusal> refuseTexts(const Schema& schema, const TableView& table,
                                 const std::function<bool(std::string_view)>& isFine, std::string_view complaint);

} // namespace batchdesk
