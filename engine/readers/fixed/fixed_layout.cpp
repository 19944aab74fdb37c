#include "engine/readers/fixed/fixed_layout.h"

#include "engine/data/utf8.h"
#include "engine/readers/file/cell_parser.h"
#include "engine/readers/file/text_form.h"
#include "engine/readers/file/total_line.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

constexpr size_t none = std::string_view::npos;

std::string_view unpadded(std::string_view field) {
    while (field.ends_with(' ')) {
        field.remove_suffix(1);
    }
    while (field.starts_with(' ')) {
        field.remove_prefix(1);
    }
    return field;
}

struct FixedLayout final : Layout {
    FixedLayout(const FileOpening& opening, FixedSettings own) : Layout(opening), settings(std::move(own)) {
        for (const ColumnSpec& column : columns) {
            width += column.width;
        }
    }

    [[nodiscard]] std::unique_ptr<BlockParser> makeParser(FieldSet used) const override;
    [[nodiscard]] std::unique_ptr<RecordForm> makeForm() const override;

    [[nodiscard]] std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from) const override {
        const size_t end = text.find_first_of("\r\n", from - 1);
        return end != none && end + 1 < text.size()
                   ? std::optional(afterLineEnd(text.data(), static_cast<uint32_t>(end)))
                   : std::nullopt;
    }

    [[nodiscard]] bool isLabelledTotal(std::string_view record) const override {
        // The label ends where its padding or a figure starts.
        std::string marked(record.substr(0, 200));
        for (size_t gap = marked.find("  "); gap != none; gap = marked.find("  ", gap)) {
            marked[gap] = '0';
        }
        return hasTotalLabel(marked, "0123456789");
    }

    FixedSettings settings;
    size_t width = 0;
};

class FixedParser final : public CellParser {
public:
    FixedParser(const FixedLayout& layout, FieldSet used)
        : CellParser(layout, std::move(used)),
          layout_(layout),
          ruler_(layout.settings.unit, layout.settings.encoding) {}

private:
    SplitResult split(TextWindow& window, Stretch stretch, Batch& batch) override {
        const SplitResult result = findLines(window, stretch);
        batch.origins.clear();
        batch.text = window.view();
        if (result.isComplete()) {
            for (const Origin line : lines_) {
                addLine(batch, line);
            }
        }
        return result;
    }

    /// All of them first, as lengthening the window moves the text.
    SplitResult findLines(TextWindow& window, Stretch stretch) {
        lines_.clear();
        SplitResult result{.end = stretch.start};
        size_t lineFeed = window.view().find('\n', result.end);
        size_t carriageReturn = window.view().find('\r', result.end);
        while (result.end < stretch.stop && !(window.reachesEnd() && result.end >= window.size())) {
            lineFeed = lineFeed < result.end ? window.view().find('\n', result.end) : lineFeed;
            carriageReturn = carriageReturn < result.end ? window.view().find('\r', result.end) : carriageReturn;
            const auto end = static_cast<uint32_t>(std::min({lineFeed, carriageReturn, size_t{window.size()}}));
            if (end - result.end > longestRecord) {
                result.outcome = SplitResult::Outcome::RecordTooLong;
                break;
            }
            // The last byte waits for the next, which may make it half of a CRLF.
            if (end + 1 < window.size() || window.reachesEnd()) {
                lines_.push_back({.begin = result.end, .end = end, .line = result.lines++});
                result.end = afterLineEnd(window.data(), end);
            } else if (window.size() < stretch.largestWindow) {
                window.extend();
                lineFeed = window.view().find('\n', result.end);
                carriageReturn = window.view().find('\r', result.end);
            } else {
                result.outcome = SplitResult::Outcome::WindowTooSmall;
                break;
            }
        }
        return result;
    }

    void addLine(Batch& batch, Origin origin) {
        std::string_view line = batch.raw(origin);
        if (std::ranges::all_of(line, [](char c) { return c == ' ' || c == '\t'; })) {
            return;
        }
        const bool isOneToOne = ruler_.isOneToOne(line);
        const std::span<Cell> cells = addRow(batch, origin);
        for (size_t column = 0; column < cells.size(); ++column) {
            const size_t width = layout_.columns[column].width;
            const size_t there = std::min(width, line.size());
            const Ruler::Cut cut = isOneToOne ? Ruler::Cut{.bytes = there, .width = there} : ruler_.cut(line, width);
            // UTF-8 that is measured in its own bytes can be cut in the middle of a character too.
            if (cut.width > width || (cut.width < width && !layout_.settings.padsLines) ||
                (cut.bytes < line.size() && continuesCharacter(line[cut.bytes]))) [[unlikely]] {
                refuseLastRow(batch, layout_.columns[column]);
                return;
            }
            cells[column] = {.text = unpadded(line.substr(0, cut.bytes))};
            line.remove_prefix(cut.bytes);
        }
        if (!unpadded(line).empty()) {
            refuseLastRow(batch, layout_.columns.back());
        }
    }

    void refuseLastRow(Batch& batch, const ColumnSpec& column) {
        const Origin origin = batch.origins.back();
        const std::string_view line = batch.raw(origin);
        const size_t width = ruler_.widthOf(line);
        batch.origins.pop_back();
        SkipReason reason{.cause = SkipCause::Length, .text = {}};
        if (!isValidUtf8(line)) {
            reason = invalidTextReason();
        } else if (width == layout_.width || (width < layout_.width && layout_.settings.padsLines)) {
            reason.column = column.field.name;
            reason.text =
                phrase("%1 ends in the middle of a character. Check each `width`, and `widths_in`.", column.field.name);
        } else {
            reason.text = phrase(
                "The line is %1 long instead of %2. %3%4", ruler_.describe(width), layout_.width,
                width < layout_.width
                    ? phrase("If the file's lines have lost the spaces at their ends, set `short_lines = \"pad\"`. ")
                    : "",
                isAscii(line)
                    ? phrase("If it is not a record, leave it out with `skip_top`, `skip_bottom` or `match`.")
                    : phrase("Check `encoding` and `widths_in`, as it has letters that may take more than one byte."));
        }
        skipMalformed(batch, origin, std::move(reason));
    }

    const FixedLayout& layout_;
    Ruler ruler_;
    std::vector<Origin> lines_;
};

class FixedForm final : public TextForm {
public:
    explicit FixedForm(const FixedLayout& layout)
        : TextForm(layout), layout_(layout), ruler_(layout.settings.unit, layout.settings.encoding) {}

    std::vector<RecordField> fields(std::string_view text) override {
        std::vector<RecordField> fields;
        size_t begin = 0;
        const auto add = [&](const std::string& name, size_t end) {
            fields.push_back({.name = name,
                              .value = std::string(unpadded(text.substr(begin, end - begin))),
                              .begin = begin,
                              .end = end,
                              .isAbsent = begin == end});
            begin = end;
        };
        for (const ColumnSpec& column : layout_.columns) {
            add(column.field.name, begin + ruler_.cut(text.substr(begin), column.width).bytes);
        }
        if (!unpadded(text.substr(begin)).empty()) {
            add("", text.size());
        }
        return fields;
    }

    /// A value that is too wide is never cut. It makes the line too long.
    std::string withField(std::string_view text, size_t field, std::string_view value) override {
        const std::vector<RecordField> present = fields(text);
        std::string line;
        for (size_t index = 0; index < std::max(present.size(), field + 1); ++index) {
            const std::string_view own =
                index == field || index >= present.size()
                    ? value
                    : text.substr(present[index].begin, present[index].end - present[index].begin);
            const ColumnSpec* column = index < layout_.columns.size() ? &layout_.columns[index] : nullptr;
            const std::string padding(
                column != nullptr ? column->width - std::min(column->width, ruler_.widthOf(own)) : 0, ' ');
            // What is left of a field that was cut short stays short, so that it cannot pass for the whole value.
            const bool isCutShort = index != field && !own.empty() && !padding.empty();
            if (isCutShort && index > field) {
                return line.append(own);
            }
            line += index == field && column != nullptr && column->field.type.isNumber() ? concat(padding, own)
                                                                                         : concat(own, padding);
        }
        return line;
    }

private:
    const FixedLayout& layout_;
    Ruler ruler_;
};

std::unique_ptr<BlockParser> FixedLayout::makeParser(FieldSet used) const {
    return std::make_unique<FixedParser>(*this, std::move(used));
}

std::unique_ptr<RecordForm> FixedLayout::makeForm() const {
    return std::make_unique<FixedForm>(*this);
}

} // namespace

std::shared_ptr<const Layout> layOutFixed(const FileOpening& opening, const FixedSettings& settings) {
    const auto layout = std::make_shared<FixedLayout>(opening, settings);
    layout->settleConventions(opening, LikelyMark::Either);
    return layout;
}

} // namespace batchdesk
