#pragma once

#include "engine/scheduler/folder_watch.h"
#include "engine/scheduler/inbox.h"

#include <set>
#include <vector>

namespace batchdesk {

/// Files and folders, and whether any of them has changed since it was added.
class Lookout {
public:
    /// Before it is read, so that a change in between is noticed.
    void addFolder(const std::string& folder, FolderWatch& folders, Instant now);
    /// One that `isUrgent` is looked at every time, and the others only every few seconds.
    void addFile(const SeenFile& file, bool isUrgent) { (isUrgent ? urgentFiles_ : otherFiles_).push_back(file); }

    bool seesChange(FolderWatch& folders, Instant now);

private:
    /// With their versions.
    std::map<std::string, size_t> folders_;
    std::vector<SeenFile> urgentFiles_;
    std::vector<SeenFile> otherFiles_;
    Instant sawOthersAt_{};
};

} // namespace batchdesk
