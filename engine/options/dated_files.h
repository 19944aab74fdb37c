#pragma once

#include "engine/options/path_template.h"

namespace batchdesk {

/// The dates for which `path` names a file that is there. None if it does not name the date. A folder that cannot be
/// listed counts as empty. Throws Fault if a hidden value is not set.
std::set<Date> datesWithFiles(const PathTemplate& path, const Path& root, const std::string& job);

} // namespace batchdesk
