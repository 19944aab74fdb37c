#pragma once

#include "engine/pipeline/reader.h"
#include "engine/pipeline/run_context.h"
#include "engine/readers/file/file_settings.h"

namespace batchdesk {

/// Reads the step's inputs one after the other, with their fixes. `settings` outlives it.
std::unique_ptr<Reader> makeFileReader(const FileSettings& settings, const RunContext& context);

} // namespace batchdesk
