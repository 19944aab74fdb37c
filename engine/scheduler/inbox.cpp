#include "engine/scheduler/inbox.h"

#include "engine/options/dated_files.h"
#include "engine/system/os.h"

#include <QCryptographicHash>

namespace batchdesk {

bool Delivery::isBeingWritten() const {
    return std::ranges::any_of(files, [](const SeenFile& file) { return os::isOpenForWriting(toPath(file.path)); });
}

Inbox::Inbox(const Job& job, const Path& root, Date today) : job_(job), root_(root), arrivals_(job.arrivals()) {
    const DateRange near{.first = today - std::chrono::weeks(2), .last = today + std::chrono::days(1)};
    for (const Arrival& arrival : arrivals_) {
        const PathTemplate& path = arrival.input.path;
        std::set<Date>& dates = datesOfArrivals_.emplace_back();
        try {
            dates = datesWithFiles(path, root, job.name);
        } catch (const Fault&) { // NOLINT(bugprone-empty-catch)
        }
        for (const Date date : path.namesTheDay() && !path.namesTheDate() ? near.dates() : std::set<Date>()) {
            if (!find(arrival, date).empty()) {
                dates.insert(date);
            }
        }
        if (!arrival.isLookup) {
            dates_.insert(dates.begin(), dates.end());
        }
    }
    hasDatedFolders_ = foldersOf(job, root, {today}) != foldersOf(job, root, {today - std::chrono::days(400)});
}

bool Inbox::isUndated() const {
    const auto isDated = [](const Arrival& arrival) { return !arrival.isLookup && arrival.input.path.namesTheDay(); };
    return !std::ranges::all_of(arrivals_, &Arrival::isLookup) && std::ranges::none_of(arrivals_, isDated);
}

std::string Inbox::definition() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Arrival& arrival : arrivals_) {
        hash.addData(arrival.isLookup ? "" : arrival.input.path.expand({.day = {.job = job_.name, .date = {}}}));
    }
    return hash.result().first(8).toHex().toStdString();
}

std::vector<std::string> Inbox::find(const Arrival& arrival, Date date) const {
    std::vector<std::string> places;
    try {
        for (const std::string& file : arrival.input.find(root_, {.day = {.job = job_.name, .date = date}})) {
            if (const Path place = locate(root_, file); os::stampOf(place)) {
                places.push_back(toUtf8(place));
            }
        }
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch)
    }
    return places;
}

Delivery Inbox::deliveryFor(Date date) const {
    Delivery delivery;
    bool lacksOne = false;
    uint64_t bytes = 0;
    size_t count = 0;
    os::FileStamp newest;
    for (size_t index = 0; index < arrivals_.size(); ++index) {
        const Arrival& arrival = arrivals_[index];
        const bool mayBeThere = !arrival.input.path.namesTheDate() || datesOfArrivals_[index].contains(date);
        bool hasContent = false;
        for (std::string& file : mayBeThere ? find(arrival, date) : std::vector<std::string>()) {
            const os::FileStamp stamp = os::stampOf(toPath(file)).value_or(os::FileStamp{});
            delivery.signature = qHashMulti(delivery.signature, stamp.hash());
            delivery.files.push_back({.path = std::move(file), .version = stamp.hash()});
            hasContent |= stamp.size > 0;
            if (!arrival.isLookup) {
                const std::chrono::nanoseconds changed(stamp.changed);
                delivery.changedAt =
                    std::max(delivery.changedAt, Instant(std::chrono::floor<std::chrono::milliseconds>(changed)));
                newest = stamp.modified > newest.modified ? stamp : newest;
                bytes += stamp.size;
                ++count;
            }
        }
        lacksOne |= !hasContent && arrival.isAwaited();
    }
    delivery.isComplete = bytes > 0 && !lacksOne;
    if (count > 0) {
        // Under one name for every day, only the latest file says anything of what is new.
        delivery.stamp =
            isUndated() ? concat(newest.size, '@', newest.modified) : concat(bytes, '/', count, '@', newest.modified);
    }
    return delivery;
}

std::set<std::string> Inbox::foldersOf(const Job& job, const Path& root, const std::set<Date>& dates) {
    std::set<std::string> folders;
    for (const Arrival& arrival : job.arrivals()) {
        for (const Date date : dates) {
            const JobDate day{.job = job.name, .date = date};
            const Path file = locateIfPossible(root, arrival.input.path.expand({.day = day}));
            for (const Path& folder :
                 {file.parent_path(), locateIfPossible(root, arrival.input.path.fixedFolder(day))}) {
                folders.insert(toUtf8(normalised(folder / "")));
            }
        }
    }
    return folders;
}

} // namespace batchdesk
