#pragma once

#include "engine/data/ruler.h"
#include "engine/readers/file/layout.h"

namespace batchdesk {

struct FixedSettings {
    WidthUnit unit = WidthUnit::Bytes;
    /// The one in whose bytes the widths count.
    Encoding encoding{};
    /// Whether a short line has only lost the spaces at its end.
    bool padsLines = false;
};

/// Throws Fault.
std::shared_ptr<const Layout> layOutFixed(const FileOpening& opening, const FixedSettings& settings);

} // namespace batchdesk
