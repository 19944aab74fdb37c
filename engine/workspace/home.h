#pragma once

#include "engine/system/path.h"

namespace batchdesk {

/// The workspace that a file lies in or, if there is none, `otherwise`, which is made one. Throws Fault.
Path workspaceFor(const Path& file, const Path& otherwise);

} // namespace batchdesk
