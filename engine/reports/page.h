#pragma once

// A report as people read it, in HTML and PDF alike.

#include "engine/reports/report.h"

namespace batchdesk {

/// For print, so always on white.
namespace ink {
constexpr const char* text = "#1b1f27";
constexpr const char* quiet = "#686d76";
constexpr const char* line = "#e1e3e6";
constexpr const char* panel = "#f5f6f7";
constexpr const char* good = "#187a43";
constexpr const char* warning = "#9a5b00";
constexpr const char* bad = "#c22b22";
/// They differ in lightness too, and none is that of a warning.
inline constexpr std::array<const char*, 6> series = {"#3b76d9", "#2aa198", "#8e6bd1", "#9dbcf0", "#c2648f", "#8f959f"};
} // namespace ink

struct PageCell {
    std::string text;
    /// Null for the usual one.
    const char* ink = nullptr;
};

/// A table whose remarks have become one column, unless it has none.
class PageTable {
public:
    /// `table` outlives it.
    explicit PageTable(const ReportTable& table);

    [[nodiscard]] const std::vector<ReportColumn>& columns() const { return columns_; }
    [[nodiscard]] std::vector<PageCell> cellsOf(const ReportRow& row) const;

    static bool standsRight(const ReportColumn& column) {
        return column.type == CellType::Count || column.type == CellType::Number || column.type == CellType::Duration;
    }

private:
    const ReportTable& table_;
    std::vector<ReportColumn> columns_;
};

PageCell pageCellOf(const ReportFigure& figure);
/// "Made by Batchdesk on …"
std::string colophonOf(const Report& report);

} // namespace batchdesk
