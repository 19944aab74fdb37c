#include "engine/options/file_pattern.h"

#include "engine/options/path_template.h"
#include "engine/system/clock.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/system/sort_by_key.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace batchdesk {
namespace {

namespace fs = std::filesystem;

/// macOS and Windows store the same Korean or accented name as different code points.
QString nameOf(const std::string& file) {
    return QString::fromStdString(file.substr(file.find_last_of("/\\") + 1)).normalized(QString::NormalizationForm_C);
}

std::string folderOf(const std::string& file) {
    return file.substr(0, file.find_last_of("/\\") + 1);
}

/// A folder's names, by their spelling in one case.
using Listing = std::multimap<QString, std::string>;

/// The window asks after hundreds of absent files in folders of thousands, so a listing is kept while its folder's
/// time stays. That is only for a moment, as some shares do not keep a folder's time up to date.
std::shared_ptr<const Listing> listingOf(const Path& folder) {
    struct Kept {
        fs::file_time_type time;
        Stopwatch age;
        std::shared_ptr<const Listing> listing;
    };
    static std::mutex mutex;
    static std::map<Path, Kept> known;
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(folder, error);
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(known, [](const auto& entry) { return entry.second.age.elapsed() > Seconds(1); });
        if (const auto kept = known.find(folder); kept != known.end() && kept->second.time == time) {
            return kept->second.listing;
        }
    }
    // Times can be as coarse as two seconds, so a fresher folder could change again and keep its time.
    const bool isSettled = !error && fs::file_time_type::clock::now() - time > std::chrono::seconds(2);
    const auto listing = std::make_shared<Listing>();
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        listing->emplace(nameOf(name).toCaseFolded(), name);
    }
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
        throw Fault(phrase("Cannot list the folder %1: %2.", secrets::conceal(toUtf8(folder)), error.message()));
    }
    if (const std::scoped_lock lock(mutex); isSettled) {
        known[folder] = {.time = time, .age = {}, .listing = listing};
    }
    return listing;
}

/// With its numbers padded to one length.
QString sortKeyOf(const QString& name) {
    constexpr qsizetype digits = 24;
    QString key;
    for (qsizetype at = 0; at < name.size();) {
        const qsizetype start = at;
        while (at < name.size() && name[at].isDigit()) {
            ++at;
        }
        key +=
            at > start ? name.mid(start, at - start).rightJustified(digits, '0') : QString(name[at++].toCaseFolded());
    }
    return key;
}

} // namespace

FilePattern::FilePattern(const std::string& pattern, Qt::CaseSensitivity letterCase) : folder_(folderOf(pattern)) {
    const QString name = nameOf(pattern);
    prefix_ = name.section('*', 0, 0);
    suffix_ = name.section('*', -1);
    name_ =
        QRegularExpression(QRegularExpression::anchoredPattern((prefix_.isEmpty() ? R"((?!\.|~\$))" : "") +
                                                               QRegularExpression::escape(name).replace("\\*", ".*")),
                           letterCase == Qt::CaseInsensitive ? QRegularExpression::CaseInsensitiveOption
                                                             : QRegularExpression::NoPatternOption);
}

bool FilePattern::matches(const std::string& file) const {
    const auto normal = [](const std::string& folder) { return normalised(toPath(folder + "x")); };
    return normal(folderOf(file)) == normal(folder_) && matchesName(nameOf(file));
}

bool FilePattern::matchesName(const QString& name) const {
    return name_.match(name).hasMatch();
}

std::vector<std::string> FilePattern::find(const Path& root) const {
    const Path folder = locate(root, folder_);
    const std::shared_ptr<const Listing> listing = listingOf(folder);
    const QString start = prefix_.toCaseFolded();
    std::vector<std::string> files;
    for (auto entry = listing->lower_bound(start); entry != listing->end() && entry->first.startsWith(start); ++entry) {
        const std::string& name = entry->second;
        if (std::error_code gone; !matchesName(nameOf(name)) || !fs::is_regular_file(folder / toPath(name), gone)) {
            continue;
        }
        if (name.find("{env:") != std::string::npos || name.find("{secret:") != std::string::npos) {
            throw Fault(phrase("The name of %1%2 looks like a placeholder. Rename the file.", folder_, name));
        }
        files.push_back(folder_ + name);
    }
    sortByKey(files, [this](const std::string& file) { return orderOf(file); });
    return files;
}

std::pair<QString, QString> FilePattern::orderOf(const std::string& file) const {
    const QString name = nameOf(file);
    return {sortKeyOf(name.left(name.size() - suffix_.size())), name};
}

std::string FilePattern::inItsFolder(const std::string& file) const {
    return folder_ + file.substr(folderOf(file).size());
}

std::string asSpeltOnDisk(const Path& root, const std::string& file) {
    std::error_code unreachable;
    if (const Path place = locateIfPossible(root, file);
        place.empty() || fs::exists(place, unreachable) || unreachable) {
        return file;
    }
    const std::vector<std::string> others = FilePattern(file).find(root);
    if (others.size() > 1) {
        throw Fault(phrase("Both %1 and %2 could be %3. Take one of them away.", others[0], others[1], file));
    }
    return others.empty() ? file : others.front();
}

} // namespace batchdesk
