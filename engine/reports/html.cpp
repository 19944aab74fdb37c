#include "engine/reports/html.h"

#include "engine/reports/page.h"
#include "engine/reports/svg_chart.h"
#include "engine/reports/wording.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"

namespace batchdesk {
namespace {

std::string styleSheet() {
    return concat(
        "body{font:14px/1.4 system-ui,sans-serif;color:", ink::text,
        ";background:#fff;max-width:1200px;margin:32px auto;padding:0 24px}",
        "h1{font-size:26px;margin:0}h2{font-size:17px;margin:28px 0 8px}p,dt,th,footer{color:", ink::quiet,
        "}p{margin:4px 0}", "dl{display:flex;flex-wrap:wrap;gap:12px 32px;background:", ink::panel,
        ";border-radius:8px;padding:14px 18px;margin:20px 0}", "dt{font-size:12px}dd{margin:0;font-size:22px}",
        ".charts{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(440px,100%),1fr));gap:20px 32px}",
        "table{border-collapse:collapse;width:100%;font-size:13px;font-variant-numeric:tabular-nums}",
        "th,td{text-align:left;vertical-align:top;padding:4px 8px;border-bottom:1px solid ", ink::line,
        ";white-space:nowrap}", "th{position:sticky;top:0;background:#fff;font-weight:600}.n{text-align:right}",
        ".t{white-space:pre-wrap;overflow-wrap:anywhere}.t:first-child{white-space:nowrap}footer{margin:24px "
        "0;font-size:12px}",
        "tr,svg{break-inside:avoid}");
}

std::string element(std::string_view tag, const PageCell& cell, std::string_view attributes = {}) {
    const bool isPlain = cell.text.find_first_of("<>&\"'") == std::string::npos;
    return concat('<', tag, attributes, cell.ink != nullptr ? concat(" style=\"color:", cell.ink, '"') : "", '>',
                  isPlain ? cell.text : xmlEscaped(cell.text), "</", tag, '>');
}

std::string_view classOf(const ReportColumn& column) {
    if (column.type == CellType::Text) {
        return R"( class="t")";
    }
    return PageTable::standsRight(column) ? R"( class="n")" : "";
}

void writeTable(const ReportTable& table, ExportFile& file) {
    file.write(element("h2", {.text = table.title}));
    if (table.rows.empty()) {
        file.write(element("p", {.text = Wording::tr("None.").toStdString()}));
        return;
    }
    const PageTable page(table);
    std::string line = concat("<table id=\"", table.key, "\"><thead><tr>");
    for (const ReportColumn& column : page.columns()) {
        line += element("th", {.text = column.title}, PageTable::standsRight(column) ? classOf(column) : "");
    }
    file.write(line + "</tr></thead><tbody>\n");
    for (const ReportRow& row : table.rows) {
        line = "<tr>";
        const std::vector<PageCell> cells = page.cellsOf(row);
        for (size_t place = 0; place < cells.size(); ++place) {
            line += element("td", cells[place], classOf(page.columns()[place]));
        }
        file.write(line += "</tr>\n");
        file.countRow();
    }
    file.write("</tbody></table>\n");
}

} // namespace

void writeHtml(const Report& report, ExportFile& file) {
    file.write(concat(
        "<!DOCTYPE html>\n",
        R"(<html><head><meta charset="utf-8"/><meta name="viewport" content="width=device-width"/>)",
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>)",
        element("title", {.text = report.title}), "<style>", styleSheet(), "</style></head><body>\n",
        element("h1", {.text = report.title}), element("p", {.text = report.subtitle}), "\n<dl>"));
    for (const ReportFigure& figure : report.summary) {
        file.write(
            concat("<div>", element("dt", {.text = figure.name.title}), element("dd", pageCellOf(figure)), "</div>"));
    }
    file.write("</dl>\n<div class=\"charts\">");
    for (const ReportChart& chart : report.charts) {
        file.write(svgOf(chart) + '\n');
    }
    file.write("</div>\n");
    for (const ReportTable& table : report.tables) {
        if (table.use != ReportTable::Use::InData) {
            writeTable(table, file);
        }
    }
    file.write(element("footer", {.text = colophonOf(report)}) + "</body></html>\n");
}

} // namespace batchdesk
