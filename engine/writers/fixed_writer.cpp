#include "engine/writers/fixed_writer.h"

#include "engine/data/format_value.h"
#include "engine/data/ruler.h"
#include "engine/options/text_options.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

class FixedFormat final : public RowFormat {
public:
    explicit FixedFormat(const Options& options)
        : unit_(widthUnitOf(options)), encoding_(encodingOf(options)), lineEnd_(lineEndOf(options)) {
        for (const OptionValue& item : options.list("widths")) {
            const auto* width = std::get_if<int64_t>(&item.content);
            if (width == nullptr || *width < 1 || std::cmp_greater(*width, longestRecord - lineWidth_)) {
                options.refuse(
                    "widths", phrase("must be whole numbers from 1, such as [3, 20, 8], and at most 16 MiB together."));
            }
            widths_.push_back(static_cast<size_t>(*width));
            lineWidth_ += widths_.back();
        }
        if (Ruler(unit_, encoding_).widthOf(" ") != 1) {
            options.refuse("encoding",
                           phrase("has no space of one byte to fill a field with. Set `widths_in = \"characters\"`."));
        }
    }

    [[nodiscard]] size_t fieldCount() const { return widths_.size(); }

    [[nodiscard]] std::vector<Refusal> findUnfit(const Schema& schema, const TableView& table) const {
        std::vector<Refusal> refusals;
        Ruler ruler(unit_, encoding_);
        forEachValue(table, ruler, [&](size_t index, Row row, std::string_view text, size_t width) {
            if (width > widths_[index]) {
                refusals.push_back(refuseValue(
                    schema[index], *table.columns[index], row,
                    phrase("takes %1, and the writer's `widths` gives it %2", ruler.describe(width), widths_[index])));
            } else if (std::ranges::any_of(text, [](char c) { return c == '\n' || c == '\r'; })) {
                refusals.push_back(refuseValue(schema[index], *table.columns[index], row,
                                               phrase("has a line end, which a fixed-width line cannot hold")));
            }
        });
        return refusals;
    }

    void writeRows(const Schema& schema, const TableView& table, ByteBuffer& out) const override {
        Ruler ruler(unit_, encoding_);
        forEachValue(table, ruler, [&](size_t index, Row, std::string_view text, size_t width) {
            const size_t padding = widths_[index] - width;
            const size_t before = schema[index].type.isNumber() ? padding : 0;
            char* const start = std::fill_n(out.room(text.size() + padding), before, ' ');
            out.advanceTo(std::fill_n(std::ranges::copy(text, start).out, padding - before, ' '));
            out.append(index + 1 == widths_.size() ? lineEnd_ : "");
        });
    }

private:
    static void forEachValue(const TableView& table, Ruler& ruler, const auto& visit) {
        ValueRoom room{};
        for (const Row row : table.rows) {
            for (size_t index = 0; index < table.columns.size(); ++index) {
                const std::string_view text =
                    table.columns[index]->isNull(row) ? "" : valueView(*table.columns[index], row, room);
                visit(index, row, text, ruler.isOneToOne(text) ? text.size() : ruler.widthOf(text));
            }
        }
    }

    WidthUnit unit_;
    Encoding encoding_;
    std::string_view lineEnd_;
    std::vector<size_t> widths_;
    size_t lineWidth_ = 0;
};

WriterPlan planFixed(const Options& options) {
    const auto format = std::make_shared<FixedFormat>(options);
    WriterPlan plan = planFileWriter(options, format, encodingOf(options));
    plan.screens.emplace_back(std::bind_front(&FixedFormat::findUnfit, format));
    plan.check = [count = format->fieldCount(), place = options.place("widths")](const Schema& schema) {
        if (schema.size() != count) {
            throw OptionError(place, phrase("`widths` has %1 for %2: %3.", counted(count, "number"),
                                            counted(schema.size(), "column"), joined(fieldNames(schema))));
        }
    };
    return plan;
}

} // namespace

Kind<WriterPlan> fixedWriterKind() {
    return {
        .name = "fixed",
        .title = "Fixed-width file",
        .help =
            "Writes a file in which each field has a fixed width, with numbers to the right and all else to the left.",
        .options =
            fileWriterOptions("output/{job}_{date}.dat",
                              withTextOptions({{.name = "widths",
                                                .type = OptionType::ValueList,
                                                .help = "One for each column. A record with a wider value is skipped.",
                                                .required = true,
                                                .look = {.label = "Widths"}},
                                               widthUnitOption()})),
        .plan = planFixed};
}

} // namespace batchdesk
