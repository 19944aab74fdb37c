#include "engine/readers/csv/record_cursor.h"

#include "engine/system/errors.h"
#include "engine/system/phrase.h"

namespace batchdesk::csv {

RecordCursor::RecordCursor(const FileOpening& opening, Dialect dialect)
    : opening_(opening),
      dialect_(dialect),
      splitter_(dialect, Splitter::anyWidth, [](std::string_view) { return false; }),
      place_(opening.start) {}

std::optional<LooseRecord> RecordCursor::next() {
    constexpr uint32_t readSize = 4096;
    while (place_.offset - opening_.start.offset <= longestRecord) {
        if (inWindow_ >= readSize) {
            window_.load(opening_.text, place_.offset, readSize);
            inWindow_ = 0;
        }
        const SplitResult result = splitter_.split(window_, {.start = inWindow_, .stop = inWindow_ + 1}, batch_);
        result.requireComplete(opening_.file, place_.line);
        if (result.lines == 0) {
            break;
        }
        inWindow_ = result.end;
        lastLine_ = place_.line;
        place_ = {.offset = window_.offset() + result.end, .line = place_.line + result.lines};
        LooseRecord record{.line = lastLine_, .next = place_};
        if (!batch_.skips.empty()) {
            record.raw = batch_.raw(batch_.skips.front().origin);
            record.flaw = batch_.skips.front().reason.text;
            return record;
        }
        if (batch_.rowCount() > 0) {
            record.raw = batch_.raw(batch_.origins.front());
            record.fields = splitter_.lastFieldCount();
            record.width = splitter_.lastWidth();
            return record;
        }
    }
    return std::nullopt;
}

std::vector<std::string> RecordCursor::cells() {
    const uint32_t width = batch_.rowCount() > 0 ? splitter_.lastWidth() : 0;
    if (width > mostColumns) {
        throw Fault(phrase("Line %1 of %2 is over the limit of 10,000 columns.", lastLine_, opening_.file));
    }
    std::vector<std::string> cells;
    cells.reserve(width);
    for (uint32_t field = 0; field < width; ++field) {
        cells.emplace_back(dialect_.cell(splitter_.field(batch_, field)[0], batch_.arena));
    }
    return cells;
}

} // namespace batchdesk::csv
