#pragma once

#include "engine/system/os.h"

#include <memory>
#include <optional>
#include <string_view>

namespace batchdesk {

/// Every change that a run makes to files goes through here, so that a test can fail any one of them.
/// Failures throw Fault. Called from any thread.
class Disk {
public:
    virtual ~Disk() = default;

    /// Opens for writing, and makes the folders on the way.
    virtual std::unique_ptr<os::File> open(const Path& path, os::File::Mode mode);
    virtual void write(const os::File& file, std::string_view bytes);
    virtual void sync(const os::File& file);
    virtual void replace(const Path& from, const Path& to);
    /// Gives the content of `from` a second name, which must be free, and leaves `from` in place.
    virtual void duplicate(const Path& from, const Path& to);
    /// Leaves the file open to nobody whom `permissions` would keep out.
    virtual void restrict(const Path& path, std::filesystem::perms permissions);
    /// A file that is already gone is fine.
    virtual void remove(const Path& path);

    /// The file has both names for a moment, and never neither. If `to` is there, it must have the same content.
    void move(const Path& from, const Path& to);
    /// Gives a file this content in one step. One that is there keeps its permissions, and a link stays a link.
    /// A new one gets those of `model`, if that is given.
    void save(const Path& path, std::string_view bytes, const Path& model = {});
};

void createFolders(const Path& folder);

/// False for what is known to be absent. Throws Fault when there is no telling, as on a share that is down.
bool pathExists(const Path& path);
/// Whether removing the one would remove the other, as with other letter case, or a share under a drive letter.
bool isSamePlace(const Path& one, const Path& other);

/// Its first `most` bytes; nothing if it is absent. Throws Fault.
std::optional<std::string> readFile(const Path& path, uint64_t most = UINT64_MAX);

} // namespace batchdesk
