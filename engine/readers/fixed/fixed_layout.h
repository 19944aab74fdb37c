#pragma once

#include "engine/data/ruler.h"
#include "engine/readers/file/layout.h"

namespace batchdesk {

/// `encoding` is the one in whose bytes the columns' widths count. Throws Fault.
std::shared_ptr<const Layout> layOutFixed(const FileOpening& opening, WidthUnit unit, const Encoding& encoding);

} // namespace batchdesk
