#include "engine/readers/csv/splitter.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk::csv {
namespace {

using Outcome = SplitResult::Outcome;

// A scan that meets a stray quote is thrown away, so after one the steps start small again.
constexpr uint32_t shortestScanStep = 256;
constexpr uint32_t longestScanStep = 8 * 1024;

constexpr std::string_view unclosedQuote =
    phrase("A quote opens on this line, and is not closed at the end of its value (within 16 MiB).");
constexpr std::string_view textAfterQuote = phrase("Text follows a closing quote. A quote inside a quoted value must "
                                                   "be doubled or, if the file writes it as \\\", set `escape`.");

std::string wrongFieldCount(uint32_t found, uint32_t expected, char delimiter) {
    std::string reason = phrase("The line has %1 instead of %2.", counted(found, "field"), expected);
    if (found == 1) {
        reason += phrase(" See `delimiter` or, if it is no record, `match`.");
    } else if (found > expected) {
        reason += phrase(" A value that holds %1 must be in quotes.",
                         delimiter == '\t' ? phrase("a tab") : concat('"', delimiter, '"'));
    }
    return reason;
}

} // namespace

Splitter::Splitter(Dialect dialect, uint32_t width, LineTest isRecord)
    : dialect_(dialect), width_(width), isRecord_(std::move(isRecord)) {
    for (const char c : {' ', '\t', '\r', '\n', dialect.delimiter}) {
        mayBeInBlankLine_[static_cast<uint8_t>(c)] = true;
    }
}

SplitResult Splitter::split(TextWindow& window, Stretch stretch, Batch& batch) {
    window_ = &window;
    batch_ = &batch;
    batch.skips.clear();
    line_ = 0;
    rows_ = 0;
    moveTo({.begin = stretch.start}, 0);
    scan_.separators.clear();
    scan_.lineEnds.clear();
    scan_.position = stretch.start;
    scan_.sawDoubledQuote = false;
    scan_.state = Scan::State::Outside;
    scanStep_ = shortestScanStep;

    Outcome outcome = Outcome::Complete;
    const auto unfinished = [&] {
        return next_.begin < stretch.stop && !(window.reachesEnd() && next_.begin >= window.size());
    };
    while (outcome == Outcome::Complete && unfinished()) {
        takeRegularRecords(stretch.stop);
        if (unfinished() && !takeIrregularRecord()) {
            outcome = readOn(stretch);
        }
    }
    batch.origins.resize(rows_);
    batch.text = window.view();
    return {.outcome = outcome, .end = next_.begin, .lines = line_};
}

/// Takes records for as long as each is one line with exactly the right number of fields.
void Splitter::takeRegularRecords(uint32_t stop) {
    if (width_ == anyWidth || scan_.separators.size() - next_.separator < width_) {
        return;
    }
    const char* const text = window_->data();
    const uint32_t width = width_;
    const uint32_t* const firstEnd = scan_.lineEnds.data() + next_.lineEnd;
    const uint32_t* lastEnd =
        firstEnd + std::min(scan_.lineEnds.size() - next_.lineEnd, (scan_.separators.size() - next_.separator) / width);
    // The record after a line end this near `stop` may start on either side of it, so it is left for the next call.
    if (lastEnd - firstEnd > 1 && lastEnd[-1] + 2 >= stop) {
        lastEnd = std::partition_point(firstEnd, lastEnd - 1, [stop](uint32_t end) { return end + 2 < stop; }) + 1;
    }
    const uint32_t* const lastSeparators = scan_.separators.data() + width - 1;
    const bool* const mayBeBlank = mayBeInBlankLine_.data();
    Origin* origin = batch_->origins.data() + rows_;
    uint32_t* firstSeparator = firstSeparators_.data() + rows_;

    uint32_t begin = next_.begin;
    uint32_t separator = next_.separator;
    uint32_t line = line_;
    for (const uint32_t* lineEnd = firstEnd; lineEnd != lastEnd; ++lineEnd, separator += width) {
        const uint32_t end = *lineEnd;
        if (lastSeparators[separator] != end) [[unlikely]] {
            break;
        }
        if (mayBeBlank[static_cast<uint8_t>(text[begin])]) [[unlikely]] {
            if (isBlank(begin, end)) {
                break;
            }
        }
        origin->begin = begin;
        *firstSeparator++ = separator;
        origin->end = end;
        origin->line = line++;
        ++origin;
        begin = afterLineEnd(text, end);
    }
    const uint32_t taken = line - line_;
    if (taken > 0) {
        rows_ += taken;
        moveTo({.begin = begin, .separator = separator, .lineEnd = next_.lineEnd + taken}, taken);
    }
}

/// Takes one record of any other shape. Returns false if the scan has not reached its end.
bool Splitter::takeIrregularRecord() {
    const bool hasLineEnd = next_.lineEnd < scan_.lineEnds.size();
    if (!walkToRecordEnd()) {
        if (!hasLineEnd || !cannotBeCompleted()) {
            return false;
        }
        skipFirstLine(scan_.lineEnds[next_.lineEnd], unclosedQuote);
        return true;
    }
    const Mark after = walk_.field;
    const uint32_t end = scan_.separators[after.separator - 1];
    const uint32_t lines = after.lineEnd - next_.lineEnd;
    const uint32_t fields = after.separator - next_.separator;
    const bool fits = width_ == anyWidth || (fields >= width_ && walk_.overflow == 0);
    if (lines > 1 && (!fits || walk_.enclosesRecord)) {
        skipFirstLine(scan_.lineEnds[next_.lineEnd], unclosedQuote);
        return true;
    }
    if (!isBlank(next_.begin, end)) {
        if (fits) {
            batch_->origins[rows_] = {.begin = next_.begin, .end = end, .line = line_};
            firstSeparators_[rows_++] = next_.separator;
            lastWidth_ = walk_.overflow;
            lastFieldCount_ = fields;
        } else {
            skip(end, SkipCause::FieldCount,
                 wrongFieldCount(fields < width_ ? fields : walk_.overflow, width_, dialect_.delimiter));
        }
    }
    moveTo(after, lines);
    return true;
}

/// Goes on from where the last call stopped, so that a long record is walked only once.
bool Splitter::walkToRecordEnd() {
    const char* const text = window_->data();
    const auto between = [text](uint32_t begin, uint32_t end) { return std::string_view(text + begin, end - begin); };
    Mark& field = walk_.field;
    while (true) {
        // A field that is still open is followed too, so that a stray quote is found out without reading far.
        const bool isClosed = field.separator < scan_.separators.size();
        const uint32_t end = isClosed ? scan_.separators[field.separator] : UINT32_MAX;
        for (; field.lineEnd < scan_.lineEnds.size() && scan_.lineEnds[field.lineEnd] < end; ++field.lineEnd) {
            if (field.lineEnd > next_.lineEnd && scan_.lineEnds[field.lineEnd - 1] > field.begin &&
                !walk_.enclosesRecord) {
                const uint32_t lineStart = afterLineEnd(text, scan_.lineEnds[field.lineEnd - 1]);
                walk_.enclosesRecord = isRecord_(between(lineStart, scan_.lineEnds[field.lineEnd]));
            }
        }
        if (!isClosed) {
            return false;
        }
        ++field.separator;
        if (const uint32_t count = field.separator - next_.separator;
            count > width_ && !dialect_.isEmpty(between(field.begin, end))) {
            walk_.overflow = count;
        }
        field.begin = afterLineEnd(text, end);
        if (text[end] != dialect_.delimiter) {
            ++field.lineEnd;
            return true;
        }
    }
}

/// Whether the unfinished record at `next_`, which spans lines, is malformed whatever follows.
bool Splitter::cannotBeCompleted() const {
    return scan_.state == Scan::State::Malformed || walk_.enclosesRecord ||
           (width_ != anyWidth && walk_.overflow > 0) || scan_.position - next_.begin > longestRecord ||
           (window_->reachesEnd() && scan_.position >= window_->size());
}

/// Gets further with the record at `next_`: by scanning, by lengthening the window, or by giving its line up.
SplitResult::Outcome Splitter::readOn(Stretch stretch) {
    if (scan_.position - next_.begin > longestRecord) {
        return Outcome::RecordTooLong;
    }
    const uint32_t limit = scanLimit();
    if (scan_.position >= limit) {
        if (window_->size() >= stretch.largestWindow) {
            return Outcome::WindowTooSmall;
        }
        window_->extend();
    } else if (scan_.state == Scan::State::Malformed) {
        const char* const text = window_->data();
        scan_.position = static_cast<uint32_t>(std::find_if(text + scan_.position, text + limit, isLineEnd) - text);
        if (scan_.position < limit) {
            skipFirstLine(scan_.position, textAfterQuote);
        }
    } else {
        scanText(window_->data(), std::min(scan_.position + scanStep_, limit), dialect_, scan_);
        scanStep_ = std::min(scanStep_ * 2, longestScanStep);
        reserveRows();
    }
    return Outcome::Complete;
}

uint32_t Splitter::scanLimit() const {
    // The last byte waits for the next, which may make it half of a CRLF.
    const uint32_t loaded = window_->size() - (window_->reachesEnd() ? 0 : 1);
    return std::min(loaded, next_.begin + longestRecord + 1);
}

void Splitter::reserveRows() {
    const size_t most = size_t{rows_} + std::min(scan_.lineEnds.size() - next_.lineEnd,
                                                 (scan_.separators.size() - next_.separator) / std::max(width_, 1U));
    batch_->origins.resize(std::max(batch_->origins.size(), most));
    firstSeparators_.resize(std::max(firstSeparators_.size(), most));
}

bool Splitter::isBlank(uint32_t begin, uint32_t end) const {
    return std::all_of(window_->data() + begin, window_->data() + end,
                       [this](char c) { return c == dialect_.delimiter || dialect_.isPadding(c); });
}

void Splitter::skip(uint32_t end, SkipCause cause, std::string reason) {
    batch_->skips.push_back({.row = rows_,
                             .hasRow = false,
                             .origin = {.begin = next_.begin, .end = end, .line = line_},
                             .reason = {.cause = cause, .text = std::move(reason)}});
}

/// A stray quote made the following lines look like part of this record, so they are scanned afresh.
void Splitter::skipFirstLine(uint32_t end, std::string_view reason) {
    skip(end, SkipCause::Quoting, std::string(reason));
    moveTo({.begin = afterLineEnd(window_->data(), end), .separator = next_.separator, .lineEnd = next_.lineEnd}, 1);
    scan_.separators.truncate(next_.separator);
    scan_.lineEnds.truncate(next_.lineEnd);
    scan_.position = next_.begin;
    scan_.state = Scan::State::Outside;
    scanStep_ = shortestScanStep;
}

void Splitter::moveTo(Mark next, uint32_t lines) {
    next_ = next;
    walk_ = {.field = next};
    line_ += lines;
    // The scan may have stopped between the CR and the LF that `next` is already past.
    scan_.position = std::max(scan_.position, next.begin);
}

} // namespace batchdesk::csv
