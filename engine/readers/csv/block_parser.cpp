#include "engine/readers/csv/block_parser.h"

#include "engine/data/plain_values.h"

#include <QtGlobal>

#include <algorithm>

namespace batchdesk::csv {
namespace {

/// Reads one field of every row into its column.
class Conversion {
public:
    Conversion(FieldView fields, Dialect dialect, const ColumnSpec& spec, Column& column, Batch& batch)
        : fields_(fields), dialect_(dialect), spec_(spec), column_(column), batch_(batch) {}

    void run() {
        const int scale = spec_.field.type.scale;
        switch (spec_.field.type.kind) {
        case TypeKind::Text: readTexts(); break;
        case TypeKind::Integer:
            readPlainFirst([](std::string_view text, int64_t& value) { return plain::readInteger(text, value); });
            break;
        case TypeKind::Decimal:
            readPlainFirst(
                [scale](std::string_view text, int64_t& value) { return plain::readDecimal(text, scale, value); });
            break;
        case TypeKind::Date:
            readPlainFirst([dates = plain::DateReader()](std::string_view text, int64_t& value) mutable {
                return dates.read(text, value);
            });
            break;
        default:
            for (Row row = 0; row < batch_.rowCount(); ++row) {
                readInFull(row);
            }
        }
    }

    void skipTwoWayNumbers() {
        for (Row row = 0; row < batch_.rowCount(); ++row) {
            skipIfTwoWay(dialect_.cell(fields_[row], batch_.arena), spec_, batch_, row);
        }
    }

private:
    void readPlainFirst(auto readPlain) {
        for (size_t row = readPlainRun(0, readPlain); row < batch_.rowCount(); row = readPlainRun(row + 1, readPlain)) {
            readInFull(static_cast<Row>(row));
        }
    }

    /// Returns the first row from `row` on that is not plain. With no call in it, the loop keeps all in registers.
    [[nodiscard]] Q_NEVER_INLINE size_t readPlainRun(size_t row, auto readPlain) const {
        const FieldView fields = fields_;
        const char quote = dialect_.quote;
        int64_t* const values = column_.values<int64_t>().data();
        for (const size_t rows = batch_.rowCount(); row < rows; ++row) {
            std::string_view field = fields[row];
            if (*field.data() == quote) [[unlikely]] {
                // With padding after it the closing quote stays in, and the plain reader declines.
                field = {field.data() + 1, field.size() - 2};
            }
            if (!readPlain(field, values[row])) [[unlikely]] {
                break;
            }
        }
        return row;
    }

    void readTexts() {
        const FieldView fields = fields_;
        const char quote = dialect_.quote;
        const bool required = spec_.required;
        std::string_view* const values = column_.values<std::string_view>().data();
        uint8_t* const nulls = column_.nullFlags().data();
        const auto rows = static_cast<Row>(batch_.rowCount());
        for (Row row = 0; row < rows; ++row) {
            std::string_view value = fields[row];
            // An empty field has a separator on both sides, which is neither a quote nor, usually, a space.
            const char first = *value.data();
            const char last = (value.data() + value.size())[-1];
            if (first == quote || first == ' ' || last == ' ' || first == '\t' || last == '\t') [[unlikely]] {
                value = dialect_.cell(value, batch_.arena);
            }
            values[row] = value;
            nulls[row] = value.empty() ? 1 : 0;
            if (required && value.empty()) [[unlikely]] {
                readInFull(row);
            }
        }
    }

    void readInFull(Row row) { readCell(dialect_.cell(fields_[row], batch_.arena), spec_, column_, batch_, row); }

    FieldView fields_;
    Dialect dialect_;
    const ColumnSpec& spec_;
    Column& column_;
    Batch& batch_;
};

constexpr std::string_view invalidText = "The line has bytes that are not valid text. If many lines do, set `encoding` "
                                         "to the file's, such as \"cp949\" or \"windows-1252\".";

/// As where two files have been joined into one.
void skipRepeatedHeaders(Batch& batch, std::string_view header) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    for (Row row = 0; row < batch.rowCount(); ++row) {
        const std::string_view raw = batch.raw(batch.origins[row]);
        if (raw == header || (raw.starts_with(byteOrderMark) && raw.substr(byteOrderMark.size()) == header)) {
            batch.skipRow(row, {.cause = SkipCause::RepeatedHeader, .text = "The line repeats the header."});
        }
    }
}

bool isText(const ColumnSpec& column) {
    return column.field.type.kind == TypeKind::Text;
}

} // namespace

struct BlockParser::LineProbe {
    explicit LineProbe(const Layout& layout) : parser(layout, FieldSet(layout.columns.size())) {}

    BlockParser parser;
    TextWindow window;
    Batch batch;
};

BlockParser::BlockParser(const Layout& layout, FieldSet used)
    : layout_(layout),
      used_(std::move(used)),
      splitter_(layout.dialect, layout.width, [this](std::string_view line) { return isTypedRecord(line); }) {}

BlockParser::~BlockParser() = default;

SplitResult BlockParser::parse(TextWindow& window, Stretch stretch, Batch& batch) {
    batch.arena.clear();
    const SplitResult result = splitter_.split(window, stretch, batch);
    if (result.outcome != SplitResult::Outcome::Complete) {
        return result;
    }
    skipInvalidText(batch, batch.text.substr(stretch.start, result.end - stretch.start), invalidText);
    // A typed column rejects a header by itself, and a lone word may well be both a name and a value.
    if (!layout_.header.empty() && layout_.width > 1 && std::ranges::all_of(layout_.columns, isText)) {
        skipRepeatedHeaders(batch, layout_.header);
    }
    batch.columns.resize(std::max(batch.columns.size(), layout_.columns.size()));
    for (size_t column = 0; column < layout_.columns.size(); ++column) {
        convert(column, batch);
    }
    selectAll(batch.selection, batch.rowCount());
    batch.settleSkips();
    return result;
}

void BlockParser::convert(size_t columnIndex, Batch& batch) const {
    const ColumnSpec& spec = layout_.columns[columnIndex];
    if (isText(spec) && !spec.required && !used_[columnIndex]) {
        return;
    }
    Column& column = batch.columns[columnIndex];
    if (column.type() != spec.field.type) {
        column = Column(spec.field.type);
    }
    column.reset(batch.rowCount());
    Conversion conversion(splitter_.field(batch, layout_.fields[columnIndex]), layout_.dialect, spec, column, batch);
    if (layout_.pointMayGroup &&
        (spec.field.type.kind == TypeKind::Decimal || spec.field.type.kind == TypeKind::Float)) {
        conversion.skipTwoWayNumbers();
    }
    conversion.run();
}

/// Any line with enough delimiters would pass for a record of text alone, so it takes a typed value to be sure that
/// a line inside quotes is a swallowed record and not part of an address.
bool BlockParser::isTypedRecord(std::string_view line) {
    if (std::ranges::count(line, layout_.dialect.delimiter) + 1 < layout_.width ||
        std::ranges::all_of(layout_.columns, isText)) {
        return false;
    }
    if (!probe_) {
        probe_ = std::make_unique<LineProbe>(layout_);
    }
    probe_->window.assign(line);
    probe_->parser.parse(probe_->window, {.start = 0, .stop = 1}, probe_->batch);
    return !probe_->batch.selection.empty() && std::ranges::any_of(probe_->batch.columns, [](const Column& column) {
        return column.type().kind != TypeKind::Text && !column.isNull(0);
    });
}

} // namespace batchdesk::csv
