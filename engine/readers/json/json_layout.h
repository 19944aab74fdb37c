#pragma once

#include "engine/readers/file/layout.h"

#include <span>

namespace batchdesk {

/// `path` leads to the array of records; it is empty if the document is that array, or JSON Lines. Throws Fault.
std::shared_ptr<const Layout> layOutJson(const FileOpening& opening, std::span<const std::string> path);

} // namespace batchdesk
