#pragma once

#include "engine/history/history.h"
#include "engine/job/job_folder.h"
#include "engine/workspace/environment.h"
#include "engine/workspace/folders.h"

namespace batchdesk {

/// The parts of one Workspace, for the work that it hands on. They outlive that work.
struct Premises {
    const Folders& folders;
    const JobFolder& jobs;
    History& history;
    const Environment& environment;
};

} // namespace batchdesk
