#include "engine/writers/keyvalue_writer.h"

#include "engine/data/format_value.h"
#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

/// A line end inside a value would otherwise start a line of its own, with any name it liked.
void writeEscaped(std::string_view text, ByteBuffer& out) {
    for (const char c : text) {
        switch (c) {
        case '\n': out.append("\\n"); break;
        case '\r': out.append("\\r"); break;
        case '\\': out.append("\\\\"); break;
        default: out.append(c);
        }
    }
}

class KeyValueFormat final : public RowFormat {
public:
    void writeRows(const Schema& schema, const TableView& table, ByteBuffer& out) const override {
        for (const Row row : table.rows) {
            for (size_t i = 0; i < schema.size(); ++i) {
                writeEscaped(schema[i].name, out);
                out.append('=');
                writeValue(*table.columns[i], row, out);
                out.append('\n');
            }
        }
    }

private:
    static void writeValue(const Column& column, Row row, ByteBuffer& out) {
        if (column.isNull(row)) {
            return;
        }
        if (column.type().kind == TypeKind::Text) {
            writeEscaped(column.values<std::string_view>()[row], out);
        } else {
            out.advanceTo(formatValue(column, row, out.room(longestFormattedValue)));
        }
    }
};

} // namespace

Kind<WriterPlan> keyValueWriterKind() {
    return {.name = "keyvalue",
            .title = "Name=value file",
            .help = "Writes one name=value line for each selected value.",
            .options = fileWriterOptions("output/{job}_{date}.txt", {}),
            .plan = [](const Options& options) { return planFileWriter(options, std::make_shared<KeyValueFormat>()); }};
}

} // namespace batchdesk
