#include "engine/writers/csv_writer.h"

#include "engine/data/csv_quoting.h"
#include "engine/data/format_value.h"
#include "engine/options/single_character.h"
#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

class CsvFormat final : public RowFormat {
public:
    CsvFormat(char delimiter, bool header) : delimiter_(delimiter), header_(header), quoting_(delimiter) {}

    void writeHeader(const Schema& schema, ByteBuffer& out) const override {
        for (size_t i = 0; header_ && i < schema.size(); ++i) {
            out.advanceTo(quoting_.write(schema[i].name, out.room(CsvQuoting::roomFor(schema[i].name))));
            out.append(i + 1 < schema.size() ? delimiter_ : '\n');
        }
    }

    void writeRows(const Schema& /*schema*/, const TableView& table, ByteBuffer& out) const override {
        for (const Row row : table.rows) {
            size_t room = table.columns.size() * (longestFormattedValue + 1);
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
        out[-1] = '\n';
        return out;
    }

    char delimiter_;
    bool header_;
    CsvQuoting quoting_;
};

WriterPlan plan(const Options& options) {
    const char delimiter = singleCharacter(options, "delimiter");
    if (delimiter == '"') {
        options.refuse("delimiter", "cannot be a quote.");
    }
    return planFileWriter(options, std::make_shared<CsvFormat>(delimiter, options.boolean("header")));
}

} // namespace

Kind<WriterPlan> csvWriterKind() {
    return {.name = "csv",
            .help = "Writes a file of separated values, in UTF-8.",
            .options = fileWriterOptions({{.name = "delimiter", .help = "What separates fields.", .byDefault = ","},
                                          {.name = "header",
                                           .type = OptionType::Boolean,
                                           .help = "Whether the first line names the columns.",
                                           .byDefault = true}}),
            .plan = plan};
}

} // namespace batchdesk
