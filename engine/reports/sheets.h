#pragma once

#include "engine/reports/export_file.h"
#include "engine/reports/report.h"

#include <memory>

namespace batchdesk {

/// Tables for a spreadsheet, a row at a time and in flat memory. No text becomes a formula. Failures throw Fault.
class Sheets {
public:
    virtual ~Sheets() = default;

    /// With its title and columns. It outlives its rows.
    virtual void startTable(const ReportTable& table) = 0;
    virtual void addRow(const ReportRow& row) = 0;
    virtual void addChart(const ReportChart& /*chart*/) {}
    virtual void finish() {}
};

// `file` outlives the result.
/// With `titlesTables`, each table stands under its key, after a blank line.
std::unique_ptr<Sheets> makeCsvSheets(ExportFile& file, bool titlesTables);
/// A table that is too long for a sheet goes on in another.
std::unique_ptr<Sheets> makeXlsxSheets(ExportFile& file, Instant now);

} // namespace batchdesk
