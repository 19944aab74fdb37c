#pragma once

#include "engine/pipeline/batch.h"
#include "engine/readers/csv/scanner.h"
#include "engine/readers/file/block_parser.h"
#include "engine/readers/text/text_window.h"

#include <functional>

namespace batchdesk::csv {

/// One field of every row.
class FieldView {
public:
    FieldView(const char* text, const Origin* origins, const uint32_t* firstSeparators, const uint32_t* separators,
              uint32_t field)
        : text_(text),
          origins_(origins),
          firstSeparators_(firstSeparators),
          separators_(separators + field),
          isFirst_(field == 0) {}

    /// With its padding and quotes.
    [[nodiscard]] std::string_view operator[](size_t row) const { return at<true>(row); }

    /// The same, for a loop that may know that it is not the first field of its record.
    template <bool MayBeFirst>
    [[nodiscard]] std::string_view at(size_t row) const {
        const uint32_t* const end = separators_ + firstSeparators_[row];
        const uint32_t begin = MayBeFirst && isFirst_ ? origins_[row].begin : end[-1] + 1;
        return {text_ + begin, *end - begin};
    }

private:
    const char* text_;
    const Origin* origins_;
    const uint32_t* firstSeparators_;
    const uint32_t* separators_;
    bool isFirst_;
};

/// Finds where records and fields begin and end. A well-formed record becomes a row, a malformed one a skip, and a
/// blank line nothing.
class Splitter {
public:
    /// Takes any number of fields.
    static constexpr uint32_t anyWidth = 0;
    /// Whether one physical line would be a valid record by itself.
    using LineTest = std::function<bool(std::string_view)>;

    Splitter(Dialect dialect, uint32_t width, LineTest isRecord);

    /// Replaces the batch's origins, skips and text.
    SplitResult split(TextWindow& window, Stretch stretch, Batch& batch);

    [[nodiscard]] FieldView field(const Batch& batch, uint32_t index) const {
        return {batch.text.data(), batch.origins.data(), firstSeparators_.data(), scan_.separators.data(), index};
    }
    /// With anyWidth: the fields of the last row, not counting empty ones at its end.
    [[nodiscard]] uint32_t lastWidth() const { return lastWidth_; }
    [[nodiscard]] uint32_t lastFieldCount() const { return lastFieldCount_; }
    [[nodiscard]] bool sawDoubledQuote() const { return scan_.sawDoubledQuote; }

private:
    /// A place in the text and in the two lists of the scan.
    struct Mark {
        uint32_t begin = 0;
        uint32_t separator = 0;
        uint32_t lineEnd = 0;
    };
    /// How far the fields of the record at `next_` have been followed.
    struct Walk {
        Mark field;
        /// The fields up to the last one past the width that is not empty; 0 if there is none.
        uint32_t overflow = 0;
        bool enclosesRecord = false;
    };

    void takeRegularRecords(uint32_t stop);
    bool takeIrregularRecord();
    [[nodiscard]] bool walkToRecordEnd();
    [[nodiscard]] bool cannotBeCompleted() const;
    [[nodiscard]] bool isBlank(uint32_t begin, uint32_t end) const;
    [[nodiscard]] uint32_t scanLimit() const;
    void skip(uint32_t end, SkipCause cause, std::string reason);
    void skipFirstLine(uint32_t end, std::string_view reason);
    void moveTo(Mark next, uint32_t lines);
    void reserveRows();
    SplitResult::Outcome readOn(Stretch stretch);

    Dialect dialect_;
    uint32_t width_;
    LineTest isRecord_;
    std::array<bool, 256> mayBeInBlankLine_{};

    Scan scan_;
    std::vector<uint32_t> firstSeparators_;
    uint32_t lastWidth_ = 0;
    uint32_t lastFieldCount_ = 0;

    // The state of one split().
    TextWindow* window_ = nullptr;
    Batch* batch_ = nullptr;
    Mark next_;
    Walk walk_;
    uint32_t line_ = 0;
    Row rows_ = 0;
    uint32_t scanStep_ = 0;
};

} // namespace batchdesk::csv
