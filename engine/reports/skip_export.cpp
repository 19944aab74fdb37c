#include "engine/reports/skip_export.h"

#include "engine/data/printable.h"
#include "engine/reports/sheets.h"
#include "engine/reports/wording.h"
#include "engine/system/phrase.h"

namespace batchdesk {

size_t exportSkips(SkipBrowser& skips, std::optional<std::span<const SkipId>> ids, const ExportOrder& order) {
    if (const ExportFormat format = order.format(); format != ExportFormat::Csv && format != ExportFormat::Xlsx) {
        throw UsageError(phrase("Skipped lines are exported to a file whose name ends in .csv or .xlsx."));
    }
    const ReportTable table{
        .key = "skipped",
        .title = Wording::tr("Skipped lines").toStdString(),
        .columns = {ReportColumn::of("file", Wording::tr("File")),
                    ReportColumn::of("line", Wording::tr("Line"), CellType::Number),
                    ReportColumn::of("step", Wording::tr("Step")), ReportColumn::of("column", Wording::tr("Column")),
                    ReportColumn::of("reason", Wording::tr("Reason")), ReportColumn::of("text", Wording::tr("Text")),
                    ReportColumn::of("fix", Wording::tr("Fix")),
                    ReportColumn::of("fixed_text", Wording::tr("Fixed text"))}};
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
                        text(Wording::translated(printable(record.reason.text))), printable(record.raw),
                        std::string(line.fix ? nameOf(*line.fix) : ""),
                        printable(line.fix.value_or(Fix{}).replacement.value_or(""))});
        file.countRow();
    }
    sheets->finish();
    file.commit();
    return count;
}

} // namespace batchdesk
