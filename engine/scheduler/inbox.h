#pragma once

#include "engine/job/job.h"
#include "engine/system/os.h"

namespace batchdesk {

/// A file as it was when it was looked at.
struct SeenFile {
    std::string path;
    size_t version = 0;

    static SeenFile at(const std::string& path) {
        return {.path = path, .version = os::stampOf(toPath(path)).value_or(os::FileStamp{}).hash()};
    }
    bool operator==(const SeenFile&) const = default;
};

/// The files that are there for one date of a job.
struct Delivery {
    /// The empty ones too, and those of lookups.
    std::vector<SeenFile> files{};
    /// Every input that the job cannot do without has a file with something in it, and there is at least one such.
    bool isComplete = false;
    /// Differs if anything at all has happened to them.
    size_t signature = 0;

    // These leave out the lookups.
    /// Their size, @ and their time; empty if there are none. It is stored.
    std::string stamp{};
    /// By the file system's clock.
    Instant changedAt{};

    [[nodiscard]] bool isBeingWritten() const;
};

/// What has come for a job from outside, as one look at its folders finds it. What cannot be reached counts as absent;
/// a run would say why.
class Inbox {
public:
    /// Of the dates that have files, this many are watched for being sent again under the same name.
    static constexpr size_t latestWatched = 3;

    /// `job` and `root` outlive it. Names that have only part of a date are sought for the days around `today`.
    Inbox(const Job& job, const Path& root, Date today);

    [[nodiscard]] bool hasInputs() const { return !arrivals_.empty(); }
    [[nodiscard]] bool mayBeFetched() const { return std::ranges::any_of(arrivals_, &Arrival::mayBeFetched); }
    /// It has inputs, and each has the same name every day.
    [[nodiscard]] bool isUndated() const;
    /// Whether a file can come without a change to any of folders().
    [[nodiscard]] bool hasDatedFolders() const { return hasDatedFolders_; }
    /// Differs if other files count. It is stored.
    [[nodiscard]] std::string definition() const;
    /// Those whose names show them.
    [[nodiscard]] const std::set<Date>& dates() const { return dates_; }
    [[nodiscard]] Delivery deliveryFor(Date date) const;

    /// Where a job's files for those dates would come. It looks at no folder.
    static std::set<std::string> foldersOf(const Job& job, const Path& root, const std::set<Date>& dates);

private:
    [[nodiscard]] std::vector<std::string> find(const Arrival& arrival, Date date) const;

    const Job& job_;
    const Path& root_;
    std::vector<Arrival> arrivals_;
    /// One for each of them.
    std::vector<std::set<Date>> datesOfArrivals_;
    std::set<Date> dates_;
    bool hasDatedFolders_ = false;
};

} // namespace batchdesk
