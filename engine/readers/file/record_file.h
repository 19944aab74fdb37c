#pragma once

#include "engine/readers/file/file_settings.h"
#include "engine/readers/text/margins.h"

#include <atomic>

namespace batchdesk {

/// One open file of any format, read in blocks. Its calls are those of a Reader.
///
/// Each worker guesses where its block's first record starts. The guess stands only if the block before it ended
/// exactly there; otherwise the block is parsed again.
class RecordFile {
public:
    /// Owns the records that start in the bytes from `from` up to `to`.
    struct Piece {
        uint64_t from = 0;
        uint64_t to = 0;
        bool isLast = false;
        /// Where the parse began; nothing if it gave no usable batch.
        std::optional<uint64_t> parsedFrom;
        SplitResult result;
        TextWindow window;
        /// From this file's layout.
        std::unique_ptr<BlockParser> parser;
    };

    /// `settings` outlives it. `columns` are those of an earlier file, if the job has none. Throws Fault.
    RecordFile(const FileSettings& settings, const Path& root, const std::string& name,
               const std::vector<ColumnSpec>& columns = {});

    [[nodiscard]] const std::shared_ptr<const Layout>& layout() const { return layout_; }
    [[nodiscard]] InputFile& file() { return file_; }
    /// Null if the job has no `control`. It has the trailer once the last piece has been confirmed.
    [[nodiscard]] ControlCheck* control() { return control_ ? &*control_ : nullptr; }
    /// Sentences about what was settled and passed over, so far.
    [[nodiscard]] std::vector<std::string> notes() const;

    /// There is always one piece, and none after the last.
    void claim(Piece& piece, uint64_t blockBytes);
    void parse(Piece& piece, Batch& batch) const;
    void confirm(Piece& piece, Batch& batch);

private:
    [[nodiscard]] TextPlace passOverTop();
    void passOverBottom();
    void load(Piece& piece, uint64_t offset) const;
    void numberWithinLines(Batch& batch);

    const FileSettings& settings_;
    InputFile file_;
    std::unique_ptr<TextAboveMargin> text_;
    std::optional<ControlCheck> control_;
    std::vector<std::string> settled_;
    std::vector<std::string> passedOver_;
    std::shared_ptr<const Layout> layout_;

    std::optional<uint64_t> nextPiece_;
    TextPlace nextRecord_;
    RecordPlace lastPlace_;
    /// The document has closed its list of records.
    std::atomic<bool> isClosed_ = false;
};

} // namespace batchdesk
