#include "engine/reports/page.h"

#include "engine/reports/wording.h"

#include <algorithm>

namespace batchdesk {
namespace {

const char* inkOf(DayState state) {
    switch (state) {
    case DayState::Done: return ink::good;
    case DayState::DoneWithSkips:
    case DayState::Changed:
    case DayState::Stopped: return ink::warning;
    case DayState::Missing:
    case DayState::Failed:
    case DayState::Interrupted: return ink::bad;
    default: return ink::quiet;
    }
}

PageCell pageCellOf(const ReportCell& cell, CellType type) {
    if (const auto* state = std::get_if<DayState>(&cell)) {
        return {.text = Wording::state(*state).toStdString(), .ink = inkOf(*state)};
    }
    if (const auto* count = std::get_if<int64_t>(&cell); count != nullptr && type == CellType::Count) {
        return {.text = Wording::number(*count).toStdString()};
    }
    if (const auto* duration = std::get_if<Seconds>(&cell)) {
        return {.text = Wording::duration(*duration).toStdString()};
    }
    const auto* instant = std::get_if<Instant>(&cell);
    return {.text = instant != nullptr ? Wording::longMoment(*instant).toStdString() : plainText(cell)};
}

} // namespace

PageTable::PageTable(const ReportTable& table) : table_(table) {
    std::ranges::remove_copy_if(table.columns, std::back_inserter(columns_), &ReportColumn::isRemark);
    if (columns_.size() < table.columns.size()) {
        columns_.push_back({.key = "remarks", .title = Wording::tr("Remarks").toStdString(), .isRemark = true});
    }
}

std::vector<PageCell> PageTable::cellsOf(const ReportRow& row) const {
    std::vector<PageCell> cells;
    cells.reserve(columns_.size());
    std::string remarks;
    for (size_t place = 0; place < row.size(); ++place) {
        PageCell cell = pageCellOf(row[place], table_.columns[place].type);
        if (!table_.columns[place].isRemark) {
            cells.push_back(std::move(cell));
        } else if (!cell.text.empty()) {
            remarks.append(remarks.empty() ? "" : "\n").append(cell.text);
        }
    }
    if (cells.size() < columns_.size()) {
        cells.push_back({.text = std::move(remarks)});
    }
    return cells;
}

PageCell pageCellOf(const ReportFigure& figure) {
    PageCell cell = pageCellOf(figure.value, figure.name.type);
    cell.ink = figure.isAlarming ? ink::bad : cell.ink;
    return cell;
}

std::string colophonOf(const Report& report) {
    return Wording::tr("Made by Batchdesk on %1").arg(Wording::longMoment(report.madeAt)).toStdString();
}

} // namespace batchdesk
