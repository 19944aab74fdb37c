#include "engine/job/job_folder.h"

#include "engine/job/job_file.h"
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
    Job job = read(name);
    std::vector<std::string> chain = {name};
    std::set<std::string> checked;
    checkNeeds(job, chain, checked);
    return job;
}

void JobFolder::checkNeeds(const Job& job, std::vector<std::string>& chain, std::set<std::string>& checked) const {
    for (const std::string& needed : job.needs) {
        if (needed == chain.front()) {
            throw UsageError(concat("jobs/", needed, ".toml: `needs` goes in a circle, so no date could ever run: ",
                                    joined(chain, " needs "), " needs ", needed, '.'));
        }
        if (const std::vector<std::string> known = names();
            chain.size() == 1 && !std::ranges::binary_search(known, needed)) {
            throw UsageError(concat("jobs/", job.name, ".toml: `needs` names \"", needed, "\", which is no job. ",
                                    suggestion(needed, known)));
        }
        if (!checked.insert(needed).second) {
            continue;
        }
        Job next{.name = needed};
        try {
            next = read(needed);
        } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): one broken job does not stop the others.
        }
        chain.push_back(needed);
        checkNeeds(next, chain, checked);
        chain.pop_back();
    }
}

Job JobFolder::read(const std::string& name) const {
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
