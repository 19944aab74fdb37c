#include "engine/workspace/job_files.h"

#include "engine/job/table_name.h"
#include "engine/system/phrase.h"
#include "engine/system/wait_for_lock.h"
#include "engine/toml/text.h"
#include "engine/toml/values.h"
#include "engine/workspace/day_lock.h"

#include <QRegularExpression>
#include <absl/strings/numbers.h>

namespace batchdesk {
namespace {

constexpr const char* deletedFolder = "jobs/deleted/";

/// Whether its name ends up in a path, a value or a database.
bool goesByItsName(const OptionValue& value) {
    const std::string text = isSingle(value) ? spellingOf(value) : "";
    return value.key == "database" || text.find("{job}") != std::string::npos ||
           text.find(":job") != std::string::npos || std::ranges::any_of(innerValues(value), goesByItsName);
}

void requirePortable(const std::string& name) {
    static const QRegularExpression flaw(R"([/\\:*?"<>|{}\p{Cc}]|^[-. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr size_t longest = 120;
    if (name.empty()) {
        throw UsageError(phrase("A job needs a name."));
    }
    if (name.size() > longest || QString::fromStdString(name).contains(flaw)) {
        throw UsageError(
            phrase("That cannot be the name of a file everywhere. Use a short name of letters, digits, - and _."));
    }
}

/// Nothing if it cannot be read, in which case it shows as broken anyway.
std::optional<TomlText> readable(const JobFolder& jobs, const std::string& name) {
    try {
        return TomlText(jobs.textOf(name).value_or(""));
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

TomlText toChange(const std::string& name, const std::string& text) {
    try {
        return TomlText(text);
    } catch (const OptionError& error) {
        throw UsageError(
            phrase("Line %1 of jobs/%2.toml is not TOML. Correct that first.", std::max(error.place().line, 1), name));
    }
}

std::optional<KeyPath> placeInNeeds(const std::optional<TomlText>& job, const std::string& needed) {
    const std::span<const OptionValue> needs =
        job ? innerValuesOfEntry(job->document(), "needs") : std::span<const OptionValue>();
    const auto found =
        std::ranges::find_if(needs, [&](const OptionValue& item) { return areEqual(item, textValue(needed)); });
    return found != needs.end() ? std::optional(KeyPath() / "needs" / static_cast<size_t>(found - needs.begin()))
                                : std::nullopt;
}

} // namespace

std::unique_ptr<os::FileLock> JobFiles::lock() {
    createFolders(premises_.folders.locks());
    std::unique_ptr<os::FileLock> held = waitForLock(premises_.folders.locks() / "jobs", std::chrono::seconds(30));
    if (!held) {
        throw Fault(phrase("Another Batchdesk is still changing this workspace's jobs. Try again later."));
    }
    finishRename();
    return held;
}

bool JobFiles::has(const std::string& name) const {
    return std::ranges::binary_search(premises_.jobs.names(), name);
}

std::string JobFiles::textOf(const std::string& name) const {
    premises_.jobs.requireKnown(name);
    return premises_.jobs.textOf(name).value_or("");
}

void JobFiles::requireIdle(const std::string& name) const {
    if (isRunning(name, premises_)) {
        throw UsageError(phrase("%1 is running. Wait for it to end, or stop it.", name));
    }
    settleAbandoned(premises_.history.unsettledRuns(), premises_);
}

void JobFiles::requireFree(const std::string& wanted, const std::string& owner) const {
    requirePortable(wanted);
    for (const std::string& other : premises_.jobs.names()) {
        if (other != owner && caseFolded(toPath(other)) == caseFolded(toPath(wanted))) {
            throw UsageError(phrase("There is already a job named %1.", other));
        }
    }
    for (const std::string& other : premises_.jobs.goingBy(wanted)) {
        if (other != owner) {
            throw UsageError(phrase("The job %1 had that name, and its files and rows still go by it.", other));
        }
    }
}

std::string JobFiles::freshNameLike(const std::string& name) const {
    std::set<std::string> leftBehind;
    std::error_code none;
    for (const auto& deleted : std::filesystem::directory_iterator(premises_.folders.root / deletedFolder, none)) {
        try {
            leftBehind.insert(textOfEntry(TomlText(readFile(deleted.path()).value_or("")).document(), "known_as"));
        } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): it is no job.
        }
    }
    constexpr int mostTries = 1000;
    for (int number = 1; number < mostTries; ++number) {
        std::string candidate = number == 1 ? name : concat(name, '-', number);
        try {
            requireFree(candidate);
        } catch (const UsageError&) {
            continue;
        }
        if (!premises_.history.hasRunsOf(candidate) && !leftBehind.contains(candidate)) {
            return candidate;
        }
    }
    return name;
}

bool JobFiles::save(const std::string& name, const std::string& text, const std::optional<std::string>& expected) {
    const auto held = lock();
    const std::optional<std::string> present = premises_.jobs.textOf(name);
    if (present != text && present == expected) {
        using std::filesystem::perms;
        if (present &&
            (std::filesystem::status(premises_.jobs.fileOf(name)).permissions() & perms::owner_write) == perms::none) {
            throw UsageError(phrase("jobs/%1.toml is read-only.", name));
        }
        disk().save(premises_.jobs.fileOf(name), text);
    }
    return present == text || present == expected;
}

void JobFiles::create(const std::string& name, const std::string& text) {
    const auto held = lock();
    requireFree(name);
    disk().save(premises_.jobs.fileOf(name), text);
}

void JobFiles::duplicate(const std::string& name, const std::string& copy) {
    TomlText job = toChange(name, textOf(name));
    job.remove(KeyPath() / "known_as");
    const OptionValue document = job.document();
    const auto forEachItem = [&document](const KeyPath& list, const auto& visit) {
        if (const OptionValue* items = list.findIn(document)) {
            forEachInner(list, *items, visit);
        }
    };
    forEachItem(KeyPath() / "step", [&](const KeyPath& step, const OptionValue&) {
        forEachItem(step / "write", [&](const KeyPath& path, const OptionValue& writer) {
            if (const std::string table = textOfEntry(writer, "table");
                !table.empty() && table.find("{job}") == std::string::npos) {
                job.set(path / "table",
                        textValue(table == tableNameFor(name) ? tableNameFor(copy)
                                                              : concat(table, '_', tableNameFor(copy))));
            }
        });
    });
    const auto held = lock();
    requireFree(copy);
    if (job.find(KeyPath() / "schedule") != nullptr) {
        premises_.history.schedule(copy).save({.setAt = premises_.environment.clock(), .isPaused = true});
    }
    disk().save(premises_.jobs.fileOf(copy), job.text(), premises_.jobs.fileOf(name));
}

void JobFiles::rename(const std::string& name, const std::string& newName) {
    const auto held = lock();
    TomlText job = toChange(name, textOf(name));
    requireFree(newName, name);
    if (newName == name) {
        return;
    }
    if (premises_.history.hasRunsOf(newName)) {
        throw UsageError(
            phrase("History has the runs of an earlier job named %1, and the two would be mixed.", newName));
    }
    requireIdle(name);
    // While the job still has that name, this changes nothing.
    if (const KeyPath knownAs = KeyPath() / "known_as";
        job.find(knownAs) == nullptr && goesByItsName(job.document()) && premises_.history.hasRunsOf(name)) {
        job.set(knownAs, textValue(name));
        disk().save(premises_.jobs.fileOf(name), job.text());
    }
    disk().save(renameNote(), concat(name, '\n', newName));
    disk().replace(premises_.jobs.fileOf(name), premises_.jobs.fileOf(newName));
    if (const std::string problem = finishRename(); !problem.empty()) {
        throw Fault(phrase("The job has its new name, but another still waits for the old one. %1", problem));
    }
}

void JobFiles::followRename(const std::string& name, const std::string& from, const std::string& to) {
    std::optional<TomlText> job = readable(premises_.jobs, name);
    if (!job) {
        return;
    }
    const std::string before = job->text();
    while (const std::optional<KeyPath> place = placeInNeeds(job, from)) {
        job->set(*place, textValue(to));
    }
    if (name == to && textOfEntry(job->document(), "known_as") == to) {
        job->remove(KeyPath() / "known_as");
    }
    if (job->text() != before) {
        disk().save(premises_.jobs.fileOf(name), job->text());
    }
}

/// The file's own rename decides. All that comes after it can be done twice.
std::string JobFiles::finishRename() {
    const std::optional<std::string> note = readFile(renameNote());
    if (!note) {
        return {};
    }
    const std::string from = note->substr(0, note->find('\n'));
    const std::string to = note->substr(note->find('\n') + 1);
    std::string problem;
    if (has(to) && !has(from)) {
        premises_.history.renameJob(from, to);
        for (const std::string& name : premises_.jobs.names()) {
            try {
                followRename(name, from, to);
            } catch (const std::runtime_error& error) {
                problem = error.what(); // That job shows as broken, which must not hold up the others.
            }
        }
        // Logs that are open in another program stay behind. History has all that they say.
        std::error_code staysBehind;
        std::filesystem::rename(premises_.folders.logsOf(from), premises_.folders.logsOf(to), staysBehind);
        std::filesystem::rename(draftFile(from), draftFile(to), staysBehind);
    }
    disk().remove(renameNote());
    return problem;
}

std::string JobFiles::remove(const std::string& name) {
    const auto held = lock();
    premises_.jobs.requireKnown(name);
    for (const std::string& other : premises_.jobs.names()) {
        if (other != name && placeInNeeds(readable(premises_.jobs, other), name)) {
            throw UsageError(phrase("The job %1 waits for %2. Change that first.", other, name));
        }
    }
    requireIdle(name);
    std::string place = concat(deletedFolder, name, ".toml");
    for (int number = 2; pathExists(premises_.folders.root / toPath(place)); ++number) {
        place = concat(deletedFolder, name, " (", number, ").toml");
    }
    createFolders((premises_.folders.root / toPath(place)).parent_path());
    disk().replace(premises_.jobs.fileOf(name), premises_.folders.root / toPath(place));
    keepDraft(name, std::nullopt);
    premises_.history.schedule(name).forget();
    return place;
}

void JobFiles::keepDraft(const std::string& name, const std::optional<KeptDraft>& draft) {
    if (!draft) {
        disk().remove(draftFile(name));
        return;
    }
    // A job file that holds a password may be closed to others.
    createFolders(draftFile(name).parent_path());
    std::error_code hasNone;
    std::filesystem::permissions(draftFile(name).parent_path(), std::filesystem::perms::owner_all, hasNone);
    disk().save(draftFile(name), concat(draft->base.size(), '\n', draft->base, draft->text));
}

std::optional<KeptDraft> JobFiles::keptDraft(const std::string& name) const {
    const std::string kept = readFile(draftFile(name)).value_or("");
    const size_t start = kept.find('\n') + 1;
    size_t size = 0;
    if (!absl::SimpleAtoi(kept.substr(0, start), &size) || size > kept.size() - start) {
        return std::nullopt;
    }
    return KeptDraft{.base = kept.substr(start, size), .text = kept.substr(start + size)};
}

void JobFiles::recover() {
    if (pathExists(renameNote())) {
        std::ignore = lock();
    }
}

bool JobFiles::isStillThere(const std::string& name) {
    const auto held = lock();
    return has(name);
}

} // namespace batchdesk
