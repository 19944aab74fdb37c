#include "engine/scheduler/lookout.h"

#include "engine/system/os.h"

#include <algorithm>

namespace batchdesk {
namespace {

size_t versionOfFile(const std::string& file) {
    return os::stampOf(toPath(file)).value_or(os::FileStamp{}).hash();
}

} // namespace

void Lookout::addFolder(const std::string& folder, FolderWatch& folders, Instant now) {
    folders_.push_back({.path = folder, .version = folders.versionOf(folder, now)});
}

void Lookout::addFile(const std::string& file, bool isUrgent) {
    (isUrgent ? urgentFiles_ : otherFiles_).push_back({.path = file, .version = versionOfFile(file)});
}

bool Lookout::hasChanged(const Entry& file) {
    return versionOfFile(file.path) != file.version;
}

bool Lookout::seesChange(FolderWatch& folders, Instant now) {
    constexpr std::chrono::seconds leisure(10);
    if (std::chrono::abs(now - sawOthersAt_) >= leisure) {
        sawOthersAt_ = now;
        if (std::ranges::any_of(otherFiles_, hasChanged)) {
            return true;
        }
    }
    return std::ranges::any_of(urgentFiles_, hasChanged) || std::ranges::any_of(folders_, [&](const Entry& folder) {
               return folders.versionOf(folder.path, now) != folder.version;
           });
}

} // namespace batchdesk
