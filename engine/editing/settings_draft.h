#pragma once

#include "engine/editing/job_draft.h"
#include "engine/workspace/settings.h"

namespace batchdesk {

/// What a draft of a workspace's settings would give, with the password that has been typed. Throws OptionError.
Settings settingsOf(const JobDraft& draft, const Path& root);

/// `base` is the text that the draft began with. Throws UsageError if the file has changed since, and Fault.
void saveSettings(const JobDraft& draft, const std::string& base, const Path& root);

} // namespace batchdesk
