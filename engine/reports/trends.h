#pragma once

#include "engine/reports/period.h"
#include "engine/reports/report.h"

namespace batchdesk {

/// Records, duration, skip rate and the top reasons for skipping, in that order. Over more than a year, a bar stands
/// for whole weeks.
std::vector<ReportChart> trendsOf(const Period& period);

/// How many days there are in each state, records and open skips.
std::vector<ReportFigure> summaryOf(const Period& period);

} // namespace batchdesk
