#include "engine/system/path.h"

#include <QString>

namespace batchdesk {
namespace {

bool isOnShare(const Path& path) {
    const auto isSlash = [&text = path.native()](size_t at) {
        return text.size() > at && (text[at] == '/' || text[at] == '\\');
    };
    return Path::preferred_separator == '\\' && !path.has_root_name() && isSlash(0) && isSlash(1);
}

} // namespace

std::string toUtf8(const Path& path) {
    const std::u8string text =
        isOnShare(path) ? u8"//" + path.relative_path().generic_u8string() : path.generic_u8string();
    return {text.begin(), text.end()};
}

Path pathIn(const Path& folder, const Path& path) {
    return isOnShare(path) ? path : folder / path;
}

Path normalised(const Path& path) {
    return isOnShare(path) ? Path("//").concat(path.relative_path().lexically_normal().native())
                           : path.lexically_normal();
}

Path absolutePath(const Path& path) {
    return isOnShare(path) ? path : std::filesystem::absolute(path);
}

Path caseFolded(const Path& path) {
    return toPath(
        QString::fromStdString(toUtf8(path)).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString());
}

Path resolved(const Path& path) {
    std::error_code unreachable;
    const Path result = isOnShare(path) ? normalised(path) : std::filesystem::weakly_canonical(path, unreachable);
    return unreachable ? path : result;
}

} // namespace batchdesk
