#pragma once

#include "engine/pipeline/input_files.h"
#include "engine/readers/file/control.h"
#include "engine/readers/file/layout.h"

namespace batchdesk {

/// What a job says about reading its files, whatever their format.
struct FileSettings {
    InputFileSpec input;
    std::vector<ColumnSpec> columns;
    std::optional<char> decimalMark{};
    int64_t skipTop = 0;
    // Nothing if the job does not say.
    std::optional<int64_t> skipBottom{};
    LineMatch match{};
    std::optional<int64_t> minRecords{};
    std::optional<Control> control{};
    LayOut layOut{};
};

} // namespace batchdesk
