#include "engine/writers/csv_writer.h"

#include "engine/data/csv_quoting.h"
#include "engine/data/format_value.h"
#include "engine/data/utf8.h"
#include "engine/options/text_options.h"
#include "engine/system/phrase.h"
#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

class CsvFormat final : public RowFormat {
public:
    CsvFormat(const Options& options, char delimiter, bool hasMark)
        : delimiter_(delimiter),
          header_(options.boolean("header")),
          hasMark_(hasMark),
          lineEnd_(lineEndOf(options)),
          quoting_(options.boolean("for_spreadsheet") ? CsvQuoting::forSpreadsheet(delimiter) : CsvQuoting(delimiter)) {
    }

    void writeHeader(const Schema& schema, ByteBuffer& out) const override {
        out.append(hasMark_ ? byteOrderMark : "");
        for (size_t i = 0; header_ && i < schema.size(); ++i) {
            out.advanceTo(quoting_.write(schema[i].name, out.room(CsvQuoting::roomFor(schema[i].name))));
            out.append(i + 1 < schema.size() ? std::string_view(&delimiter_, 1) : lineEnd_);
        }
    }

    void writeRows(const Schema& /*schema*/, const TableView& table, ByteBuffer& out) const override {
        for (const Row row : table.rows) {
            size_t room = (table.columns.size() * (longestFormattedValue + 1)) + lineEnd_.size();
            for (const Column* column : table.columns) {
                const bool hasText = column->type().kind == TypeKind::Text && !column->isNull(row);
                room += hasText ? CsvQuoting::roomFor(column->values<std::string_view>()[row]) : 0;
            }
            out.advanceTo(writeRow(table.columns, row, out.room(room)));
        }
    }

private:
    char* writeRow(std::span<const Column* const> columns, Row row, char* const start) const {
        char* out = start;
        for (const Column* column : columns) {
            if (!column->isNull(row)) {
                out = column->type().kind == TypeKind::Text
                          ? quoting_.write(column->values<std::string_view>()[row], out)
                          : formatValue(*column, row, out);
            }
            *out++ = delimiter_;
        }
        if (static_cast<size_t>(out - start) == columns.size()) {
            // Nothing but separators would be read back as a blank line, and the record lost.
            start[0] = start[1] = '"';
            out = std::fill_n(start + 2, columns.size(), delimiter_);
        }
        out[-1] = lineEnd_.front();
        *out = lineEnd_.back();
        return out + lineEnd_.size() - 1;
    }

    char delimiter_;
    bool header_;
    bool hasMark_;
    std::string_view lineEnd_;
    CsvQuoting quoting_;
};

WriterPlan plan(const Options& options) {
    const char delimiter = singleCharacter(options, "delimiter");
    if (delimiter == '"') {
        options.refuse("delimiter", phrase("cannot be a quote."));
    }
    const Encoding encoding = encodingOf(options);
    // UTF-16 that is not called LE or BE has a mark to say which it is.
    const bool wantsMark = options.boolean("for_spreadsheet") || encoding.is("utf-16") || encoding.is("utf-32");
    const bool hasMark = wantsMark && Encoder(encoding).sizeOf(byteOrderMark);
    return planFileWriter(options, std::make_shared<CsvFormat>(options, delimiter, hasMark), encoding);
}

} // namespace

Kind<WriterPlan> csvWriterKind() {
    return {.name = "csv",
            .title = "CSV file",
            .help = "Writes a file of separated values.",
            .options = fileWriterOptions(
                "output/{job}_{date}.csv",
                withTextOptions({{.name = "delimiter",
                                  .help = "What separates fields.",
                                  .byDefault = ",",
                                  .look = {.label = "Separator", .suggestions = delimiterSuggestions()}},
                                 {.name = "header",
                                  .type = OptionType::Boolean,
                                  .help = "Whether the first line names the columns.",
                                  .byDefault = true,
                                  .look = {.label = "Has a header"}},
                                 {.name = "for_spreadsheet",
                                  .type = OptionType::Boolean,
                                  .help = "For opening in Excel: a byte-order mark, and an apostrophe before text that "
                                          "looks like a formula.",
                                  .byDefault = false,
                                  .look = {.label = "For a spreadsheet", .isCommon = true}}})),
            .plan = plan};
}

} // namespace batchdesk
