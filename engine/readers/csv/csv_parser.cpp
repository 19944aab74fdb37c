#include "engine/readers/csv/csv_parser.h"

#include "engine/data/utf8.h"
#include "engine/readers/columns/conversion.h"
#include "engine/readers/csv/splitter.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk::csv {
namespace {

/// One field of every row, as Conversion takes it. A bare one is not the first of its record and is not usually in
/// quotes, so its loop has less to look at.
template <bool IsBare>
struct CsvCells { // NOLINT(cppcoreguidelines-pro-type-member-init): it has no default constructor.
    FieldView fields;
    Dialect dialect;
    TextArena* arena;
    /// No value in the block has a quote or an escape in it, so one in quotes needs only to lose them.
    bool quotesOnlyEnclose;

    [[nodiscard]] std::string_view plain(size_t row) const {
        const std::string_view field = fields.template at<!IsBare>(row);
        // With padding after it the closing quote stays in, and it is not plain.
        return !IsBare && *field.data() == dialect.quote ? std::string_view(field.data() + 1, field.size() - 2) : field;
    }

    [[nodiscard]] std::string_view value(size_t row) const {
        const std::string_view field = fields.template at<!IsBare>(row);
        // An empty field has a separator on both sides, which is neither a quote nor, usually, a space.
        const char first = *field.data();
        const char last = (field.data() + field.size())[-1];
        if (first == dialect.quote && last == first && quotesOnlyEnclose) {
            return {field.data() + 1, field.size() - 2};
        }
        if (first == dialect.quote || first == ' ' || last == ' ' || first == '\t' || last == '\t' ||
            dialect.escape != 0) [[unlikely]] {
            return dialect.cell(field, *arena);
        }
        return field;
    }

    [[nodiscard]] static bool isLiteral(size_t /*row*/) { return false; }
};

/// As where two files have been joined into one.
void skipRepeatedHeaders(Batch& batch, std::string_view header) {
    for (Row row = 0; row < batch.rowCount(); ++row) {
        const std::string_view raw = batch.raw(batch.origins[row]);
        if (raw == header || (raw.starts_with(byteOrderMark) && raw.substr(byteOrderMark.size()) == header)) {
            batch.skipRow(row, {.cause = SkipCause::RepeatedHeader,
                                .text = phrase("The line repeats the header. It can be dismissed.")});
        }
    }
}

class CsvParser final : public BlockParser {
public:
    CsvParser(const CsvLayout& layout, FieldSet used)
        : BlockParser(layout, std::move(used)),
          layout_(layout),
          isAllText_(std::ranges::all_of(layout.columns, &ColumnSpec::isText)),
          splitter_(layout.dialect, layout.width, [this](std::string_view line) { return isTypedRecord(line); }) {}

    std::string_view sampleCell(size_t column, Row row, Batch& batch) const override {
        return cellsOf<false>(column, batch).value(row);
    }

private:
    struct LineProbe {
        std::unique_ptr<BlockParser> parser;
        TextWindow window;
        Batch batch;
    };

    SplitResult split(TextWindow& window, Stretch stretch, Batch& batch) override {
        const SplitResult result = splitter_.split(window, stretch, batch);
        // A typed column rejects a header by itself, and a lone word may well be both a name and a value.
        if (result.isComplete() && !layout_.header.empty() && layout_.width > 1 && isAllText_) {
            skipRepeatedHeaders(batch, layout_.header);
        }
        return result;
    }

    template <bool IsBare>
    [[nodiscard]] CsvCells<IsBare> cellsOf(size_t column, Batch& batch) const {
        return {.fields = splitter_.field(batch, layout_.fields[column]),
                .dialect = layout_.dialect,
                .arena = &batch.arena,
                .quotesOnlyEnclose = !splitter_.sawDoubledQuote() && layout_.dialect.escape == 0};
    }

    void convert(size_t column, Batch& batch) const override {
        const auto read = [&](auto cells) {
            Conversion(cells, layout_.columns[column], batch.columns[column], batch).run();
        };
        const uint32_t field = layout_.fields[column];
        const bool isBare = field > 0 && !splitter_.field(batch, field)[0].starts_with(layout_.dialect.quote);
        isBare ? read(cellsOf<true>(column, batch)) : read(cellsOf<false>(column, batch));
    }

    /// Any line with enough delimiters would pass for a record of text alone, so it takes a typed value to be sure that
    /// a line inside quotes is a swallowed record and not part of an address.
    bool isTypedRecord(std::string_view line) {
        if (isAllText_ || std::ranges::count(line, layout_.dialect.delimiter) + 1 < layout_.width) {
            return false;
        }
        if (!probe_) {
            probe_ = std::make_unique<LineProbe>();
            probe_->parser = makeParser(layout_, FieldSet(layout_.columns.size()));
        }
        probe_->window.assign(line);
        probe_->parser->parse(probe_->window, {.start = 0, .stop = 1}, probe_->batch);
        return !probe_->batch.selection.empty() && std::ranges::any_of(probe_->batch.columns, [](const Column& column) {
            return column.type().kind != TypeKind::Text && !column.isNull(0);
        });
    }

    const CsvLayout& layout_;
    bool isAllText_;
    Splitter splitter_;
    std::unique_ptr<LineProbe> probe_;
};

} // namespace

std::unique_ptr<BlockParser> makeParser(const CsvLayout& layout, FieldSet used) {
    return std::make_unique<CsvParser>(layout, std::move(used));
}

} // namespace batchdesk::csv
