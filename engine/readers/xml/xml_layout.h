#pragma once

#include "engine/readers/file/layout.h"

namespace batchdesk {

/// Each element named `record` is one, wherever it stands. Throws Fault.
std::shared_ptr<const Layout> layOutXml(const FileOpening& opening, const std::string& record);

} // namespace batchdesk
