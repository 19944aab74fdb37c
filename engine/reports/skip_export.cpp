#include "engine/reports/skip_export.h"

#include "engine/data/printable.h"
#include "engine/reports/sheets.h"
#include "engine/reports/wording.h"

namespace batchdesk {

size_t exportSkips(SkipBrowser& skips, std::optional<std::span<const SkipId>> ids, const ExportOrder& order) {
    const std::string extension = QString::fromStdString(toUtf8(order.file.extension())).toLower().toStdString();
    if (extension != ".csv" && extension != ".xlsx") {
        throw UsageError("Skipped lines are exported to a file whose name ends in .csv or .xlsx.");
    }
    const auto column = [](std::string_view key, const QString& title, CellType type = CellType::Text) {
        return ReportColumn{.key = key, .title = title.toStdString(), .type = type};
    };
    const ReportTable table{
        .key = "skipped",
        .title = Wording::tr("Skipped lines").toStdString(),
        .columns = {column("file", Wording::tr("File")), column("line", Wording::tr("Line"), CellType::Number),
                    column("step", Wording::tr("Step")), column("column", Wording::tr("Column")),
                    column("reason", Wording::tr("Reason")), column("text", Wording::tr("Text")),
                    column("fix", Wording::tr("Fix")), column("fixed_text", Wording::tr("Fixed text"))}};
    const size_t count = ids ? ids->size() : static_cast<size_t>(skips.count());
    ExportFile file(order, count);
    const std::unique_ptr<Sheets> sheets =
        order.format() == ExportFormat::Csv ? makeCsvSheets(file, false) : makeXlsxSheets(file, systemTime());
    sheets->startTable(table);
    for (size_t index = 0; index < count; ++index) {
        const SkippedLine line =
            skips.line(ids ? (*ids)[index] : rowKey(skips.run().id.value_or(0), static_cast<int64_t>(index)));
        const SkippedRecord& record = line.record;
        sheets->addRow({printable(record.file), record.line, printable(record.step), printable(record.reason.column),
                        printable(record.reason.text), printable(record.raw),
                        std::string(line.fix ? nameOf(*line.fix) : ""),
                        printable(line.fix.value_or(Fix{}).replacement.value_or(""))});
        file.countRow();
    }
    sheets->finish();
    file.commit();
    return count;
}

} // namespace batchdesk
