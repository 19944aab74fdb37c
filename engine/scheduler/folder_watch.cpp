#include "engine/scheduler/folder_watch.h"

#include "engine/system/os.h"

namespace batchdesk {
namespace {

size_t hashOfNames(const Path& folder) {
    size_t hash = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        hash += std::hash<Path::string_type>()(entry->path().native());
    }
    return error ? 0 : hash + 1;
}

} // namespace

size_t FolderWatch::versionOf(const std::string& folder, Instant now) {
    Folder& known = folders_[folder];
    const Instant before = std::exchange(known.askedAt, now);
    if (before == now) {
        return known.version;
    }
    const Path path = toPath(folder);
    if (const int64_t modified = os::stampOf(path).value_or(os::FileStamp{}).modified;
        std::exchange(known.modified, modified) != modified) {
        known.doubtfulUntil = now + std::chrono::seconds(2);
    }
    if (before < known.doubtfulUntil || now >= known.nextListing || now < before) {
        // A huge or slow folder is listed less often, so that it takes no more than a small share of the time.
        constexpr int idleShare = 10'000;
        const Stopwatch watch;
        known.version = hashOfNames(path);
        known.nextListing = now + std::chrono::ceil<std::chrono::seconds>(
                                      std::clamp<Seconds>(watch.elapsed() * idleShare, Seconds(10), Seconds(120)));
    }
    return known.version;
}

void FolderWatch::forgetUnused(Instant since) {
    std::erase_if(folders_, [since](const auto& entry) { return entry.second.askedAt < since; });
}

} // namespace batchdesk
