#pragma once

// What JSON and XML have in common: our own framing finds where each record begins and ends, so that a bad one does
// not cost the next, and a library then parses each by itself.

#include "engine/readers/file/text_form.h"
#include "engine/readers/tree/frame.h"
#include "engine/readers/tree/named_values.h"

namespace batchdesk {

/// Parses one record at a time. One thread uses it at a time.
class TreeSyntax {
public:
    virtual ~TreeSyntax() = default;
    /// Returns a sentence if the record is malformed. It is valid UTF-8, and has a window's padding after it.
    virtual std::optional<std::string> read(std::string_view record, NamedValues& values, TextArena& arena) = 0;
};

struct TreeLayout : Layout {
    explicit TreeLayout(const FileOpening& opening);

    [[nodiscard]] std::unique_ptr<BlockParser> makeParser(FieldSet used) const final;
    [[nodiscard]] std::unique_ptr<RecordForm> makeForm() const final;

    /// `at` is where the records start, or where an earlier frame ended or stopped.
    [[nodiscard]] virtual DocumentFrame frame(const FrameView& view, size_t at) const = 0;
    [[nodiscard]] virtual std::unique_ptr<TreeSyntax> makeSyntax() const = 0;
    /// A well-formed record with another value in one field, which it may lack.
    [[nodiscard]] virtual std::string withValue(std::string_view record, const RecordField& field,
                                                const ColumnSpec& column, std::string_view value) const = 0;

    /// The last step in making the layout. It finds the columns in the first records, and settles the conventions.
    /// Returns whether there are any records, good or bad. Throws Fault.
    bool settleColumns(const FileOpening& opening, std::string_view advice);

    /// Whether a record with a value that no column takes is skipped.
    bool wantsEveryValue = false;
};

} // namespace batchdesk
