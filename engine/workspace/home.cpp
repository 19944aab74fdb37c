#include "engine/workspace/home.h"

#include "engine/workspace/workspace.h"

namespace batchdesk {

Path workspaceFor(const Path& file, const Path& otherwise) {
    const auto isFolder = [](const Path& path) {
        std::error_code unreachable;
        return std::filesystem::is_directory(path, unreachable);
    };
    for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        // People have other folders named jobs.
        if (isFolder(JobFolder::locatedIn(folder)) &&
            (isFolder(Folders{.root = folder}.state()) || isFolder(folder / "input"))) {
            return folder;
        }
    }
    Workspace::create(otherwise);
    return otherwise;
}

} // namespace batchdesk
