#include "engine/pipeline/input_files.h"

#include "engine/options/file_pattern.h"

namespace batchdesk {

std::vector<std::string> InputFileSpec::find(const Path& root, const Scope& scope) const {
    const std::string name = path.expand(scope);
    return path.hasWildcard() ? FilePattern(name).find(root) : std::vector{asSpeltOnDisk(root, name)};
}

} // namespace batchdesk
