#pragma once

#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"
#include "engine/readers/text/text_window.h"

namespace batchdesk {

struct Layout;

/// Of objects, lists or elements inside one another.
constexpr int deepestNesting = 100;

/// The records to split off a window: those that start at `start` and after it, up to but not at `stop`.
struct Stretch {
    uint32_t start = 0;
    uint32_t stop = 0;
    /// The window is not lengthened past this size.
    uint32_t largestWindow = UINT32_MAX;
    /// The window holds records by themselves, and not a piece of a document.
    bool standsAlone = false;
};

struct SplitResult {
    enum class Outcome : uint8_t { Complete, WindowTooSmall, RecordTooLong, TooDeep, CutShort };

    Outcome outcome = Outcome::Complete;
    /// Where the first record that was not split starts, and how many lines came before it.
    uint32_t end = 0;
    uint32_t lines = 0;
    /// What stands at `end` closes the records, so nothing after it is one.
    bool isLast = false;

    [[nodiscard]] bool isComplete() const { return outcome == Outcome::Complete; }
    /// Throws the Fault for any other outcome. The stretch began on `firstLine`.
    void requireComplete(const std::string& file, int64_t firstLine) const;
};

/// Turns a stretch of text into a batch of typed columns. A format says how to split it into records and cells.
/// One thread uses it at a time.
class BlockParser {
public:
    /// `layout` outlives the parser. Text columns outside `used` are left unfilled.
    BlockParser(const Layout& layout, FieldSet used) : layout_(layout), used_(std::move(used)) {}
    BlockParser(const BlockParser&) = delete;
    BlockParser& operator=(const BlockParser&) = delete;
    virtual ~BlockParser() = default;

    /// The batch views the window. It is usable only if the result is complete.
    SplitResult parse(TextWindow& window, Stretch stretch, Batch& batch);
    /// The first half of that: it leaves the columns unfilled, and selects the records that are well formed.
    SplitResult findRecords(TextWindow& window, Stretch stretch, Batch& batch);

    /// Of the last batch. Empty if it is absent, or says nothing of the file's conventions.
    virtual std::string_view sampleCell(size_t column, Row row, Batch& batch) const = 0;

private:
    /// Gives the batch, which is clear, its text, its origins, and a skip for each malformed record.
    virtual SplitResult split(TextWindow& window, Stretch stretch, Batch& batch) = 0;
    /// The column is in the file, and has room for the batch's rows, of which there are some.
    virtual void convert(size_t column, Batch& batch) const = 0;

    void filterUnmatched(Batch& batch) const;

    const Layout& layout_;
    FieldSet used_;
};

/// For a record that could not be split into cells.
void skipMalformed(Batch& batch, Origin origin, SkipReason reason);

/// Why a record with bytes that are not text is skipped.
SkipReason invalidTextReason();

} // namespace batchdesk
