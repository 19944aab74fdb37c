#pragma once

#include "engine/readers/text/text_source.h"
#include "engine/system/stop_flag.h"

namespace batchdesk {

/// Up to `count` physical lines from line `first`, which counts from 1, each cut to its first `longest` bytes.
/// It reads from the start of the text, and gives up if `stop` is raised.
std::vector<std::string> readLines(TextSource& text, int64_t first, size_t count, size_t longest, const StopFlag& stop);

} // namespace batchdesk
