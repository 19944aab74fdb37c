#include "engine/writers/json_writer.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"
#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

class JsonFormat final : public RowFormat {
public:
    explicit JsonFormat(bool isList) : isList_(isList) {}

    void writeHeader(const Schema& /*schema*/, ByteBuffer& out) const override { out.append(isList_ ? "[" : ""); }
    [[nodiscard]] std::string_view footer() const override { return isList_ ? "\n]\n" : ""; }
    [[nodiscard]] std::string_view separator() const override { return isList_ ? "," : ""; }

    void writeRows(const Schema& schema, const TableView& table, ByteBuffer& out) const override {
        std::vector<std::string> keys;
        for (const Field& field : schema) {
            keys.push_back(concat(keys.empty() ? "\"" : ",\"", jsonEscaped(field.name), "\":"));
        }
        for (const Row row : table.rows) {
            out.append(isList_ ? ",\n{" : "{");
            for (size_t index = 0; index < keys.size(); ++index) {
                out.append(keys[index]);
                writeValue(*table.columns[index], row, out);
            }
            out.append(isList_ ? "}" : "}\n");
        }
    }

private:
    static void writeValue(const Column& column, Row row, ByteBuffer& out) {
        ValueRoom room{};
        const std::string_view text = column.isNull(row) ? "null" : valueView(column, row, room);
        if (column.isNull(row) || column.type().isNumber() || column.type().kind == TypeKind::Boolean) {
            out.append(text);
            return;
        }
        out.append('"');
        const bool needsEscapes =
            std::ranges::any_of(text, [](char c) { return c == '"' || c == '\\' || static_cast<uint8_t>(c) < ' '; });
        needsEscapes ? out.append(jsonEscaped(text)) : out.append(text);
        out.append('"');
    }

    bool isList_;
};

Kind<WriterPlan> kindOf(std::string_view name, std::string_view help, bool isList) {
    return {.name = name,
            .title = isList ? "JSON file" : "JSON Lines file",
            .help = help,
            .options = fileWriterOptions(isList ? "output/{job}_{date}.json" : "output/{job}_{date}.jsonl", {}),
            .plan = [isList](const Options& options) {
                return planFileWriter(options, std::make_shared<JsonFormat>(isList));
            }};
}

} // namespace

Kind<WriterPlan> jsonWriterKind() {
    return kindOf("json", "Writes an array of objects, one to a line, in UTF-8.", true);
}

Kind<WriterPlan> jsonLinesWriterKind() {
    return kindOf("jsonl", "Writes JSON Lines: an object on each line, in UTF-8.", false);
}

} // namespace batchdesk
