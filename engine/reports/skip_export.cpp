#include "engine/reports/skip_export.h"

#include "engine/data/csv_quoting.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"

#include <QSaveFile>

namespace batchdesk {
namespace {

std::string cell(std::string_view bytes) {
    static const CsvQuoting quoting(',');
    const std::string text = printable(bytes);
    const size_t first = text.find_first_not_of(" \t");
    const bool looksLikeFormula =
        first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    const std::string field = quoting.field(looksLikeFormula ? concat('\'', text) : text);
    // Where spreadsheets split at semicolons or tabs, what follows one must not become a cell of its own.
    return field.starts_with('"') || field.find_first_of(";\t") == std::string::npos ? field : concat('"', field, '"');
}

} // namespace

void exportSkips(SkipBrowser& skips, std::span<const SkipId> ids, const Path& file, const StopFlag& stop) {
    QSaveFile out(QString::fromStdString(toUtf8(file)));
    const auto write = [&out](const std::string& text) { out.write(text.data(), static_cast<qint64>(text.size())); };
    if (out.open(QIODevice::WriteOnly)) {
        write("\xEF\xBB\xBF"
              "file,line,step,column,reason,text,fix,fixed_text\r\n");
        for (const SkipId id : ids) {
            if (stop.raised()) {
                return;
            }
            const SkippedLine line = skips.line(id);
            const SkippedRecord& record = line.record;
            write(concat(cell(record.file), ',', record.line, ',', cell(record.step), ',', cell(record.reason.column),
                         ',', cell(record.reason.text), ',', cell(record.raw), ',', line.fix ? nameOf(*line.fix) : "",
                         ',', cell(line.fix.value_or(Fix{}).replacement.value_or("")), "\r\n"));
        }
    }
    if (!out.isOpen() || !out.commit()) {
        throw Fault(concat("Cannot write ", toUtf8(file), ": ", out.errorString().toStdString(), '.'));
    }
}

} // namespace batchdesk
