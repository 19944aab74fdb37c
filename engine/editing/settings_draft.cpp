#include "engine/editing/settings_draft.h"

#include "engine/system/disk.h"
#include "engine/system/phrase.h"

namespace batchdesk {

Settings settingsOf(const JobDraft& draft, const Path& root) {
    return Settings::from(draft.revealed(), root);
}

void saveSettings(const JobDraft& draft, const std::string& base, const Path& root) {
    if (Settings::textIn(root) != base) {
        throw UsageError(phrase("Somebody has changed %1 meanwhile. Open the settings again.", Settings::fileName));
    }
    if (const std::string problem = draft.storePasswords(); !problem.empty()) {
        throw Fault(problem);
    }
    if (draft.text != base) {
        Disk().save(root / Settings::fileName, draft.text);
    }
}

} // namespace batchdesk
