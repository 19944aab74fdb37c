#pragma once

#include "engine/reports/contents.h"
#include "ui/parts/desk.h"

namespace batchdesk::ui {

/// Asks which report to make and where to, starting from the run or the dates that the window is looking at.
void askForReport(const Desk& desk, QWidget* parent);

/// Asks where to, and then does the work in the background. The first format is the usual one.
void askWhereToExport(const Desk& desk, QWidget* parent, const std::string& stem,
                      const std::vector<ExportFormat>& formats, const ExportQueue::Work& work);

} // namespace batchdesk::ui
