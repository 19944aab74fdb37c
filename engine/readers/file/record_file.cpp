#include "engine/readers/file/record_file.h"

#include "engine/readers/file/total_line.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

/// Read before a piece: it shows what stands before its first record, and keeps copies aligned.
constexpr uint64_t lead = 64;

void refuseBinary(TextSource& text, const std::string& file) {
    using namespace std::string_view_literals;
    constexpr std::string_view packed = phrase(" To read it as it is, its name must end in .gz, .zst or .zip.");
    const std::string head = readText(text, 0, 512);
    const auto has = [&head](std::string_view mark) { return head.find(mark) != std::string::npos; };
    std::string what;
    if (head.starts_with("\xD0\xCF\x11\xE0") ||
        (head.starts_with("PK\3\4") &&
         (has("[Content_Types]") || has("_rels/") || has("xl/") || has("docProps/") || has("opendocument")))) {
        what = phrase("it is a workbook or another office document. Save it as CSV.");
    } else if (head.starts_with("PK\3\4")) {
        what = phrase("it is a zip archive or a workbook. Save a workbook as CSV.%1", packed);
    } else if (head.starts_with("\x1F\x8B") || head.starts_with("\x28\xB5\x2F\xFD")) {
        what = phrase("it is compressed with %1.%2", head[0] == '\x1F' ? "gzip" : "Zstandard", packed);
    } else if (head.starts_with("%PDF-")) {
        what = phrase("it is a PDF. Ask for the data as CSV.");
    } else if (has("\0ustar"sv)) {
        what = phrase("it is a tar archive. Unpack it in an earlier step.");
    } else if (head.substr(0, head.find('\n')).find('\0') != std::string::npos) {
        what = phrase("it has NUL characters. If it is UTF-16, set `encoding = \"utf-16le\"`.");
    }
    if (!what.empty()) {
        throw Fault(phrase("%1 is not a text file: %2", file, what));
    }
}

} // namespace

RecordFile::RecordFile(const FileSettings& settings, const Path& root, const std::string& name,
                       const std::vector<ColumnSpec>& columns)
    : settings_(settings), file_(root, name) {
    OpenedText opened = openText(file_, settings.input.encoding);
    refuseBinary(*opened.text, name);
    if (!opened.encoding.is(settings.input.encoding.value_or(Encoding()).name().c_str())) {
        settled_.push_back(phrase("encoding %1", opened.encoding.name()));
    }
    const bool hasTrailer = settings.control && settings.control->trailer;
    text_ = std::make_unique<TextAboveMargin>(std::move(opened.text),
                                              settings.skipBottom.value_or(0) + (hasTrailer ? 1 : 0), name);
    if (settings.control) {
        control_.emplace(*settings.control, name);
    }
    layout_ = settings.layOut(
        {.text = *text_,
         .file = name,
         .start = passOverTop(),
         .columns = settings.columns.empty() ? columns : settings.columns,
         .columnsAreDeclared = !settings.columns.empty(),
         .decimalMark = settings.decimalMark,
         .match = settings.match,
         .mayHaveNoRecords = settings.minRecords == 0,
         .watchesForTotal = settings.skipBottom != 0 && !(settings.control && settings.control->gives("count"))});
    settled_.insert(settled_.end(), layout_->settled.begin(), layout_->settled.end());
    passedOver_.insert(passedOver_.end(), layout_->passedOver.begin(), layout_->passedOver.end());
    nextRecord_ = layout_->start;
}

TextPlace RecordFile::passOverTop() {
    TopMargin top(*text_, file_.name());
    for (int64_t line = 1; line <= settings_.skipTop; ++line) {
        if (const std::string text = top.takeLine().value_or(""); !isBlankLine(text)) {
            passedOver_.push_back(describePassedOver(line, phrase("by `skip_top`"), text));
        }
    }
    if (control_ && settings_.control && settings_.control->header) {
        std::optional<std::string> line = top.takeLine();
        while (line && isBlankLine(*line)) {
            line = top.takeLine();
        }
        control_->takeHeader(line);
    }
    return top.place();
}

void RecordFile::passOverBottom() {
    std::span<const std::string> lines = text_->margin();
    if (control_ && settings_.control && settings_.control->trailer) {
        control_->takeTrailer(lines.empty() ? std::nullopt : std::optional(lines.front()));
        lines = lines.subspan(1);
    }
    for (const std::string& line : lines) {
        passedOver_.push_back(describePassedOver(0, phrase("by `skip_bottom`"), line));
    }
}

std::vector<std::string> RecordFile::notes() const {
    std::vector<std::string> notes = passedOver_;
    if (constexpr size_t mostTold = 12; notes.size() > mostTold) {
        const size_t more = notes.size() - mostTold;
        notes.erase(notes.begin() + (mostTold / 2), notes.end() - (mostTold / 2));
        notes.insert(notes.begin() + (mostTold / 2), phrase("Passed over %1.", counted(more, "more line")));
    }
    if (!settled_.empty()) {
        notes.insert(notes.begin(), phrase("Settled from the file: %1.", joined(settled_, "; ")));
    }
    return notes;
}

void RecordFile::claim(Piece& piece, uint64_t blockBytes) {
    blockBytes = std::min(blockBytes, layout_->largestBlock);
    piece.from = nextPiece_.value_or(layout_->start.offset - (layout_->start.offset % blockBytes));
    nextPiece_ = piece.to = piece.from + blockBytes;
    piece.isLast = isClosed_ || text_->sizeUpTo(piece.to).has_value();
}

void RecordFile::load(Piece& piece, uint64_t offset) const {
    // A little past the end, where the piece's last record usually ends.
    const uint64_t tail = std::min<uint64_t>(piece.to - piece.from, 2048);
    piece.window.load(*text_, offset, std::max(piece.to, offset) - offset + tail);
}

void RecordFile::parse(Piece& piece, Batch& batch) const {
    load(piece, piece.from - std::min(piece.from, lead));
    const auto inWindow = [&piece](uint64_t offset) { return static_cast<uint32_t>(offset - piece.window.offset()); };
    const std::optional<uint32_t> start = piece.from <= layout_->start.offset
                                              ? inWindow(layout_->start.offset)
                                              : layout_->guessFirstRecord(piece.window.view(), inWindow(piece.from));
    piece.parsedFrom.reset();
    if (start && *start <= piece.window.size()) {
        // A wrong guess can take the rest of the file for one record, so it may not read far.
        piece.result = piece.parser->parse(
            piece.window, {.start = *start, .stop = inWindow(piece.to), .largestWindow = piece.window.size() + 1},
            batch);
        piece.parsedFrom = piece.result.isComplete() ? std::optional(piece.window.offset() + *start) : std::nullopt;
    }
}

void RecordFile::confirm(Piece& piece, Batch& batch) {
    if (isClosed_) {
        piece.window.assign("");
        piece.result = piece.parser->parse(piece.window, {.standsAlone = true}, batch);
    } else {
        if (piece.parsedFrom != nextRecord_.offset) {
            load(piece, nextRecord_.offset);
            const auto stop = static_cast<uint32_t>(std::max(piece.to, nextRecord_.offset) - nextRecord_.offset);
            piece.result = piece.parser->parse(piece.window, {.start = 0, .stop = stop}, batch);
            piece.result.requireComplete(file_.name(), nextRecord_.line);
        }
        batch.firstLine = nextRecord_.line;
        nextRecord_ = {.offset = piece.window.offset() + piece.result.end,
                       .line = nextRecord_.line + piece.result.lines};
        if (layout_->sharesLines) {
            numberWithinLines(batch);
        }
        if (layout_->watchesForTotal) {
            skipTotalLine(batch, nextRecord_.offset, *layout_, *text_);
        }
        if (piece.isLast) {
            passOverBottom(); // First, as a missing trailer explains best why a document is not whole.
        }
        if (piece.result.isLast || piece.isLast) {
            layout_->checkEnd(*text_, file_.name(), nextRecord_);
            if (!piece.isLast) {
                passOverBottom();
            }
            isClosed_ = true;
        }
    }
    batch.inputDone = text_->release(piece.to - std::min(piece.to, lead));
}

void RecordFile::numberWithinLines(Batch& batch) {
    batch.forEachRecord([&](Origin& origin, std::optional<Row> row, Skip* skip) {
        const int64_t line = batch.firstLine + origin.line;
        lastPlace_ = {.line = line, .before = line == lastPlace_.line ? lastPlace_.before + 1 : 0};
        origin.before = static_cast<uint32_t>(lastPlace_.before);
        if (row && skip != nullptr) {
            batch.origins[*row] = origin;
        }
    });
}

} // namespace batchdesk
