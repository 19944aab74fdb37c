#include "engine/scheduler/lookout.h"

#include <algorithm>

namespace batchdesk {
namespace {

bool hasChanged(const SeenFile& file) {
    return SeenFile::at(file.path) != file;
}

} // namespace

void Lookout::addFolder(const std::string& folder, FolderWatch& folders, Instant now) {
    folders_[folder] = folders.versionOf(folder, now);
}

bool Lookout::seesChange(FolderWatch& folders, Instant now) {
    constexpr std::chrono::seconds leisure(10);
    if (std::chrono::abs(now - sawOthersAt_) >= leisure) {
        sawOthersAt_ = now;
        if (std::ranges::any_of(otherFiles_, hasChanged)) {
            return true;
        }
    }
    return std::ranges::any_of(urgentFiles_, hasChanged) || std::ranges::any_of(folders_, [&](const auto& folder) {
               return folders.versionOf(folder.first, now) != folder.second;
           });
}

} // namespace batchdesk
