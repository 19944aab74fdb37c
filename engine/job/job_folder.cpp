#include "engine/job/job_folder.h"

#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk {

JobFolder::JobFolder(const Path& root, Catalog catalog) : folder_(locatedIn(root)), catalog_(std::move(catalog)) {
    if (std::error_code error; !std::filesystem::is_directory(folder_, error)) {
        throw UsageError(concat(toUtf8(root),
                                " is not a workspace: it has no folder named jobs. Choose another folder, "
                                "or make one with `batchdesk-cli init`."));
    }
}

std::vector<std::string> JobFolder::names() const {
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
        std::string name = toUtf8(entry.path().stem());
        // Editors and macOS leave hidden companions beside the real file.
        if (entry.path().extension() == ".toml" && !name.starts_with('.')) {
            names.push_back(std::move(name));
        }
    }
    if (error) {
        throw Fault(concat("Cannot list ", toUtf8(folder_), ": ", error.message(), '.'));
    }
    std::ranges::sort(names);
    return names;
}

void JobFolder::requireKnown(const std::string& name) const {
    if (const std::vector<std::string> known = names(); !std::ranges::binary_search(known, name)) {
        throw UsageError(concat("There is no job \"", name, "\", which would be the file jobs/", name, ".toml. ",
                                known.empty() ? "The jobs folder has no .toml files."
                                              : concat("The jobs are: ", joined(known), '.')));
    }
}

Job JobFolder::load(const std::string& name) const {
    requireKnown(name);
    const std::string shownAs = concat("jobs/", name, ".toml");
    std::string text;
    try {
        const os::File file(fileOf(name), os::File::Mode::Read);
        constexpr uint64_t largest = uint64_t{4} << 20;
        if (file.stamp().size > largest) {
            throw UsageError(concat(shownAs, " is over the limit of 4 MiB for a job file."));
        }
        text.resize(file.stamp().size);
        text.resize(file.readAt(0, text));
    } catch (const Fault& fault) {
        throw UsageError(fault.what());
    }
    return parseJob(name, text, shownAs, catalog_);
}

} // namespace batchdesk
