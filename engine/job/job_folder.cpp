#include "engine/job/job_folder.h"

#include "engine/job/job_file.h"
#include "engine/system/concat.h"
#include "engine/system/disk.h"
#include "engine/system/phrase.h"
#include "engine/toml/document.h"
#include "engine/toml/values.h"

#include <algorithm>

namespace batchdesk {

JobFolder::JobFolder(const Path& root, Catalog catalog) : folder_(locatedIn(root)), catalog_(std::move(catalog)) {
    if (std::error_code error; !std::filesystem::is_directory(folder_, error)) {
        throw UsageError(phrase("%1 is not a workspace: it has no folder named jobs. Choose another folder, or make "
                                "one with `batchdesk-cli init`.",
                                toUtf8(root)));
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
        throw Fault(phrase("Cannot list %1: %2.", toUtf8(folder_), error.message()));
    }
    std::ranges::sort(names);
    return names;
}

void JobFolder::requireKnown(const std::string& name) const {
    if (const std::vector<std::string> known = names(); !std::ranges::binary_search(known, name)) {
        throw UsageError(phrase("There is no job \"%1\", which would be the file jobs/%2.toml. %3", name, name,
                                known.empty() ? phrase("The jobs folder has no .toml files.")
                                              : phrase("The jobs are: %1.", joined(known))));
    }
}

Job JobFolder::load(const std::string& name) const {
    requireKnown(name);
    Job job = read(name);
    job.isFiled = true;
    try {
        complete(job);
    } catch (const OptionError& error) {
        throw UsageError(concat("jobs/", name, ".toml: ", error.what()));
    }
    return job;
}

void JobFolder::complete(Job& job) const {
    job.timetable.calendar.readHolidays(root());
    std::vector<std::string> chain = {job.name};
    std::set<std::string> checked;
    checkNeeds(job, chain, checked);
    const std::string& known = job.knownAs.empty() ? job.name : job.knownAs;
    for (const std::string& other :
         std::ranges::any_of(job.steps, &Step::target) ? goingBy(known) : std::vector<std::string>()) {
        if (other != job.name) {
            throw OptionError({},
                              phrase("This job and %1 are both known as \"%2\", so each could replace the other's "
                                     "rows. Give the newer one a `known_as` of its own.",
                                     other, known),
                              "known_as");
        }
    }
}

std::vector<std::string> JobFolder::goingBy(const std::string& name) const {
    std::vector<std::string> jobs = names();
    std::erase_if(jobs, [&](const std::string& job) {
        try {
            const std::string text = textOf(job).value_or("");
            const std::string known =
                text.find("known_as") != std::string::npos ? textOfEntry(parseToml(text), "known_as") : "";
            return (known.empty() ? job : known) != name;
        } catch (const UsageError&) {
            return job != name;
        }
    });
    return jobs;
}

void JobFolder::checkNeeds(const Job& job, std::vector<std::string>& chain, std::set<std::string>& checked) const {
    for (const std::string& needed : job.needs) {
        if (needed == chain.front()) {
            throw OptionError({},
                              phrase("`needs` goes in a circle, so no date could ever run: %1 needs %2.",
                                     joined(chain, " needs "), needed),
                              "needs");
        }
        if (const std::vector<std::string> known = names();
            chain.size() == 1 && !std::ranges::binary_search(known, needed)) {
            throw OptionError(
                {}, phrase("`needs` names \"%1\", which is no job. %2", needed, suggestion(needed, known)), "needs");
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

std::optional<std::string> JobFolder::textOf(const std::string& name) const {
    try {
        constexpr uint64_t largest = uint64_t{4} << 20;
        std::optional<std::string> text = readFile(fileOf(name), largest + 1);
        if (text && text->size() > largest) {
            throw UsageError(phrase("jobs/%1.toml is over the limit of 4 MiB for a job file.", name));
        }
        return text;
    } catch (const Fault& fault) {
        throw UsageError(fault.what());
    }
}

Job JobFolder::read(const std::string& name) const {
    const std::string shownAs = concat("jobs/", name, ".toml");
    const std::optional<std::string> text = textOf(name);
    if (!text) {
        throw UsageError(phrase("%1 is not there.", shownAs));
    }
    return parseJob(name, *text, shownAs, catalog_);
}

} // namespace batchdesk
