#include "engine/scheduler/inbox.h"

#include "engine/options/dated_files.h"
#include "engine/system/os.h"

#include <QCryptographicHash>

namespace batchdesk {

bool Delivery::isBeingWritten() const {
    return std::ranges::any_of(files, [](const std::string& file) { return os::isOpenForWriting(toPath(file)); });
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
        dates_.insert(dates.begin(), dates.end());
    }
    hasDatedFolders_ = foldersOf(job, root, {today}) != foldersOf(job, root, {today - std::chrono::days(400)});
}

bool Inbox::isUndated() const {
    return hasInputs() &&
           std::ranges::none_of(arrivals_, [](const Arrival& arrival) { return arrival.input.path.namesTheDay(); });
}

std::string Inbox::definition() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Arrival& arrival : arrivals_) {
        hash.addData(arrival.input.path.expand({.day = {.job = job_.name, .date = {}}}));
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
    os::FileStamp newest;
    for (size_t index = 0; index < arrivals_.size(); ++index) {
        const Arrival& arrival = arrivals_[index];
        const bool mayBeThere = !arrival.input.path.namesTheDate() || datesOfArrivals_[index].contains(date);
        const uint64_t before = bytes;
        for (std::string& file : mayBeThere ? find(arrival, date) : std::vector<std::string>()) {
            const os::FileStamp stamp = os::stampOf(toPath(file)).value_or(os::FileStamp{});
            const Instant changed(
                std::chrono::floor<std::chrono::milliseconds>(std::chrono::nanoseconds(stamp.changed)));
            delivery.signature = qHashMulti(delivery.signature, stamp.hash());
            delivery.changedAt = std::max(delivery.changedAt, changed);
            delivery.files.push_back(std::move(file));
            newest = stamp.modified > newest.modified ? stamp : newest;
            bytes += stamp.size;
        }
        lacksOne |= bytes == before && arrival.isRequired;
    }
    delivery.isComplete = bytes > 0 && !lacksOne;
    if (!delivery.files.empty()) {
        // Under one name for every day, only its time tells one day's file from the next.
        delivery.stamp =
            isUndated() ? concat(newest.size, '@', newest.modified) : concat(bytes, '/', delivery.files.size());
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
                folders.insert(toUtf8((folder / "").lexically_normal()));
            }
        }
    }
    return folders;
}

} // namespace batchdesk
