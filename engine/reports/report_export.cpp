#include "engine/reports/report_export.h"

#include "engine/reports/html.h"
#include "engine/reports/json.h"
#include "engine/reports/sheets.h"
#include "engine/reports/wording.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

/// The subject and the summary, as one row.
ReportTable summaryTableOf(const Report& report) {
    ReportTable table{.key = "summary", .title = Wording::tr("Summary").toStdString(), .columns = {}, .rows = {{}}};
    for (const auto* figures : {&report.subject, &report.summary}) {
        for (const ReportFigure& figure : *figures) {
            table.columns.push_back(figure.name);
            table.rows.front().push_back(figure.value);
        }
    }
    return table;
}

void writeTables(std::span<const ReportTable* const> tables, Sheets& sheets, ExportFile& file) {
    for (const ReportTable* table : tables) {
        sheets.startTable(*table);
        for (const ReportRow& row : table->rows) {
            sheets.addRow(row);
            file.countRow();
        }
    }
}

} // namespace

void exportReport(const Report& report, const ExportOrder& order, const PdfWriter& writePdf) {
    const ExportFormat format = order.format();
    const ReportTable summary = summaryTableOf(report);
    std::vector<const ReportTable*> tables = {&summary};
    size_t rows = 1;
    for (const ReportTable& table : report.tables) {
        if (table.use != ReportTable::Use::OnPages) {
            tables.push_back(&table);
        }
        rows += table.rows.size();
    }
    ExportFile file(order, rows);
    switch (format) {
    case ExportFormat::Pdf:
        writePdf ? writePdf(report, file) : throw UsageError(phrase("This program cannot draw a PDF."));
        break;
    case ExportFormat::Html: writeHtml(report, file); break;
    case ExportFormat::Json: writeJson(report, tables, file); break;
    case ExportFormat::Csv:
        std::erase_if(tables, [&report](const ReportTable* table) {
            return !report.mainTable.empty() && table->key != report.mainTable;
        });
        writeTables(tables, *makeCsvSheets(file, tables.size() > 1), file);
        break;
    case ExportFormat::Xlsx: {
        const std::unique_ptr<Sheets> sheets = makeXlsxSheets(file, report.madeAt);
        std::erase_if(tables, [](const ReportTable* table) {
            return table->use == ReportTable::Use::InData && table->rows.empty();
        });
        writeTables(tables, *sheets, file);
        for (const ReportChart& chart : report.charts) {
            if (!chart.bars.empty() && !chart.series.empty()) {
                sheets->addChart(chart);
            }
        }
        sheets->finish();
        break;
    }
    }
    file.commit();
}

} // namespace batchdesk
