#pragma once

#include "engine/reports/report.h"
#include "engine/workspace/workspace.h"

namespace batchdesk {

/// What a report is about: one run, or else some dates of one job or, without a name, of all.
struct ReportSubject {
    std::string job{};
    DateRange dates{};
    std::optional<RunId> run{};
};

/// From history alone. Throws UsageError if there is no such job or run.
Report makeReport(Workspace& workspace, const ReportSubject& subject, Instant now);

} // namespace batchdesk
