#pragma once

// What the readers of files have in common, so that a format has only to say how a file is laid out.

#include "engine/pipeline/step.h"
#include "engine/readers/file/layout.h"

namespace batchdesk {

/// A format of lines also takes `skip_top`, `skip_bottom` and `match`.
enum class FileShape : uint8_t { Lines, FixedLines, Document };

/// `path` and `columns`, then `own`, and then the keys of all file readers.
OptionSpecs fileReaderOptions(FileShape shape, std::string_view columnsHelp, const OptionSpecs& own);

/// Throws OptionError.
ReaderPlan planFileReader(const Options& options, ColumnSpec::FoundBy foundBy, LayOut layOut);

} // namespace batchdesk
