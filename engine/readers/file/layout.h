#pragma once

#include "engine/pipeline/record_form.h"
#include "engine/readers/columns/column_spec.h"
#include "engine/readers/columns/conventions.h"
#include "engine/readers/file/block_parser.h"

#include <QRegularExpression>

#include <functional>
#include <memory>

namespace batchdesk {

/// A reader's `match`.
struct LineMatch {
    std::optional<QRegularExpression> pattern{};

    [[nodiscard]] bool takes(std::string_view line) const {
        return !pattern || QString::fromUtf8(line).contains(*pattern);
    }
};

/// A file whose layout is to be found out. All that it refers to outlives that.
struct FileOpening {
    TextSource& text;
    const std::string& file;
    /// Below what the job passes over.
    TextPlace start{};
    /// The job's or, if it has none, those of the step's first file. Empty in that file.
    std::vector<ColumnSpec> columns{};
    bool columnsAreDeclared = true;
    std::optional<char> decimalMark{};
    LineMatch match{};
    /// `min_records = 0` in so many words.
    bool mayHaveNoRecords = false;
    /// Whether a last record that is labelled as a total is skipped.
    bool watchesForTotal = true;
};

/// How one file's records are laid out. A format derives its own, which many threads use at once.
struct Layout : std::enable_shared_from_this<Layout> {
    explicit Layout(const FileOpening& opening);
    virtual ~Layout() = default;

    [[nodiscard]] virtual std::unique_ptr<BlockParser> makeParser(FieldSet used) const = 0;
    /// The form keeps the layout alive.
    [[nodiscard]] virtual std::unique_ptr<RecordForm> makeForm() const = 0;
    /// Guesses where the first record at or after `from` starts, without knowing what came before. A wrong guess
    /// costs time, but never changes a result. `from` is at least 1.
    [[nodiscard]] virtual std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from) const = 0;
    /// Throws Fault if the document is not whole. `end` is where the records ended.
    virtual void checkEnd(TextSource& /*text*/, const std::string& /*file*/, TextPlace /*end*/) const {}
    [[nodiscard]] virtual bool isLabelledTotal(std::string_view /*record*/) const { return false; }

    /// Shows `visit` the first 1,000 records, a few at a time and before they are converted. Throws Fault.
    void sample(const FileOpening& opening, BlockParser& parser,
                const std::function<void(Batch&, std::span<const Row>)>& visit) const;
    /// The last step in making a layout: it gives the columns their spellings. See Conventions::settle().
    void settleConventions(const FileOpening& opening, LikelyMark likely);

    std::vector<ColumnSpec> columns;
    /// The columns that this file lacks, which are null.
    FieldSet isAbsent;
    LineMatch match;
    bool watchesForTotal;
    /// Where the records start.
    TextPlace start;
    /// Whether several records can start on one line.
    bool sharesLines = false;
    /// In bytes.
    uint64_t largestBlock = UINT32_MAX;
    /// What was settled, as phrases, and what was passed over, as sentences.
    std::vector<std::string> settled;
    std::vector<std::string> passedOver;
};

/// Throws Fault.
using LayOut = std::function<std::shared_ptr<const Layout>(const FileOpening&)>;

/// How many records the conventions are settled from.
constexpr size_t sampledRecords = 1000;

/// A sentence about a line that is not a record. `why` follows its number.
std::string describePassedOver(int64_t line, std::string_view why, std::string_view text);

/// The same about columns that the job does not read.
std::string describeIgnored(std::span<const std::string> names);

} // namespace batchdesk
