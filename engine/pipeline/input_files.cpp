#include "engine/pipeline/input_files.h"

#include "engine/options/file_pattern.h"

namespace batchdesk {

std::vector<std::string> InputFileSpec::find(const Path& root, const Scope& scope) const {
    const std::string name = path.expand(scope);
    if (!path.hasWildcard()) {
        return {asSpeltOnDisk(root, name)};
    }
    std::vector<std::string> files = FilePattern(name).find(root);
    // Browsers and FTP clients give a file such a name until all of it has come.
    static const QRegularExpression unfinished(R"(\.(part|partial|filepart|crdownload|tmp)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    std::erase_if(files, [&name](const std::string& file) {
        return name.ends_with('*') && QString::fromStdString(file).contains(unfinished);
    });
    return files;
}

} // namespace batchdesk
