#include "engine/reports/skip_export.h"

#include "engine/data/csv_quoting.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"

#include <QSaveFile>

namespace batchdesk {
namespace {

std::string cell(std::string_view bytes) {
    static const CsvQuoting quoting = CsvQuoting::forSpreadsheet(',');
    return quoting.field(printable(bytes));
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
