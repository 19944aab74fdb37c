#pragma once

#include "engine/workspace/skip_browser.h"

namespace batchdesk {

/// Writes those skipped lines as a CSV file that a spreadsheet opens correctly, and in which no text is a formula.
/// The file appears whole or, if `stop` is raised, not at all. Throws Fault.
void exportSkips(SkipBrowser& skips, std::span<const SkipId> ids, const Path& file, const StopFlag& stop = {});

} // namespace batchdesk
