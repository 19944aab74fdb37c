#pragma once

#include "engine/system/clock.h"
#include "engine/system/path.h"

#include <map>

namespace batchdesk {

/// Tells when names come to or go from folders, by looking. Network shares send no notice of changes, and may keep a
/// folder's time as it was, so each is also listed now and then.
class FolderWatch {
public:
    /// Differs if the names in it do. Asking again at the same `now` costs nothing.
    size_t versionOf(const std::string& folder, Instant now);
    /// Those that nobody has asked about since then.
    void forgetUnused(Instant since);

private:
    struct Folder {
        size_t version = 0;
        int64_t modified = 0;
        /// A second change within the tick of the file system's clock would leave its time as it is.
        Instant doubtfulUntil{};
        Instant nextListing{};
        Instant askedAt{};
    };

    std::map<std::string, Folder> folders_;
};

} // namespace batchdesk
