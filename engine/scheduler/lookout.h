#pragma once

#include "engine/scheduler/folder_watch.h"

#include <set>
#include <vector>

namespace batchdesk {

/// Files and folders, and whether any of them has changed since it was added.
class Lookout {
public:
    // Each is added before it is read, so that a change in between is noticed.
    void addFolder(const std::string& folder, FolderWatch& folders, Instant now);
    /// One that `isUrgent` is looked at every time, and the others only every few seconds.
    void addFile(const std::string& file, bool isUrgent);

    bool seesChange(FolderWatch& folders, Instant now);

private:
    struct Entry {
        std::string path;
        size_t version = 0;
    };

    static bool hasChanged(const Entry& file);

    std::vector<Entry> folders_;
    std::vector<Entry> urgentFiles_;
    std::vector<Entry> otherFiles_;
    Instant sawOthersAt_{};
};

} // namespace batchdesk
