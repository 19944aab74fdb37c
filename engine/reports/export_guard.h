#pragma once

#include "engine/job/job_folder.h"

namespace batchdesk {

/// Throws UsageError if a job reads, writes or archives a file of that name, which an export would replace or pass for.
void refuseFileOfAJob(const Path& file, const Path& root, const JobFolder& jobs);

} // namespace batchdesk
