#pragma once

#include "engine/reports/report.h"

namespace batchdesk {

constexpr int chartWidth = 560;
constexpr int chartHeight = 220;
/// With its title and legend. It keeps to SVG Tiny, which Qt can draw.
std::string svgOf(const ReportChart& chart);

} // namespace batchdesk
