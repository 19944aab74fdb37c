#pragma once

#include "engine/readers/csv/dialect.h"
#include "engine/readers/file/layout.h"

namespace batchdesk::csv {

struct CsvLayout final : Layout {
    using Layout::Layout;

    [[nodiscard]] std::unique_ptr<BlockParser> makeParser(FieldSet used) const override;
    [[nodiscard]] std::unique_ptr<RecordForm> makeForm() const override;
    [[nodiscard]] std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from) const override;
    [[nodiscard]] bool isLabelledTotal(std::string_view record) const override;

    /// The first that reads the field.
    [[nodiscard]] std::optional<size_t> columnAt(uint32_t field) const;

    Dialect dialect;
    /// Fields in a record, including those that no column reads.
    uint32_t width = 0;
    /// For each column that is not absent, its field.
    std::vector<uint32_t> fields;
    /// As in the file; empty if there is none.
    std::string header;
    /// Whether the first records all have something in their first field, so that a line without stands out.
    bool fillsFirstField = false;
};

struct CsvSettings {
    /// Its delimiter counts only if it was given.
    Dialect dialect;
    bool delimiterIsGiven = false;
    bool hasHeader = true;
};

LikelyMark likelyMarkOf(char delimiter);

/// The comma comes first, for a file in which none occurs. It moves the opening past Excel's `sep=` line.
std::vector<Dialect> dialectsToTry(const CsvSettings& settings, FileOpening& opening);

/// Settles the delimiter, finds the header and the columns in it, and settles the conventions. Throws Fault.
std::shared_ptr<const Layout> layOut(const CsvSettings& settings, FileOpening opening);

} // namespace batchdesk::csv
