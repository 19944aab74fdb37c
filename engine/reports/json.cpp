#include "engine/reports/json.h"

#include "engine/system/concat.h"
#include "engine/system/escaping.h"

namespace batchdesk {
namespace {

std::string jsonOf(const ReportCell& cell) {
    std::string text = plainText(cell);
    if (text.empty()) {
        return "null";
    }
    if (std::holds_alternative<int64_t>(cell) || std::holds_alternative<Seconds>(cell)) {
        return text;
    }
    return concat('"', std::holds_alternative<std::string>(cell) ? jsonEscaped(text) : text, '"');
}

} // namespace

/// A row at a time, as QJsonDocument would hold it all and sort the keys.
void writeJson(const Report& report, std::span<const ReportTable* const> tables, ExportFile& file) {
    file.write(concat("{\"made\": ", jsonOf(report.madeAt)));
    for (const ReportTable* table : tables) {
        const bool isList = table != tables.front();
        file.write(concat(",\n\"", table->key, isList ? "\": [" : "\": "));
        for (const ReportRow& row : table->rows) {
            std::string line = &row == table->rows.data() ? "\n{" : ",\n{";
            for (size_t place = 0; place < row.size(); ++place) {
                line.append(place == 0 ? "\"" : ", \"")
                    .append(table->columns[place].key)
                    .append("\": ")
                    .append(jsonOf(row[place]));
            }
            file.write(line += '}');
            file.countRow();
        }
        file.write(isList ? "]" : "");
    }
    file.write("}\n");
}

} // namespace batchdesk
