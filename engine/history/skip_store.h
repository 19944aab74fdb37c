#pragma once

#include "engine/history/store.h"
#include "engine/pipeline/skip.h"
#include "engine/system/stop_flag.h"

namespace batchdesk {

/// A skipped record's rowKey(), so that they sort in input order.
using SkipId = int64_t;

/// What the skipped records of one group have in common.
struct SkipKind {
    std::string step;
    SkipCause cause = SkipCause::Rejected;
    std::string column{};

    auto operator<=>(const SkipKind&) const = default;
};

struct SkipGroup {
    SkipKind kind;
    int64_t count = 0;
};

/// The skips that one step made in one file, which are in the order of their places.
struct FileSkips {
    std::string file;
    SkipId first = 0;
    SkipId end = 0;
};

enum class SkipOrder : uint8_t { Line, Column, Reason, Text };

/// The records that runs have skipped. Failures throw Fault.
class SkipStore {
public:
    explicit SkipStore(sqlite::Database& database) : database_(database) {}

    int64_t count(RunId run);
    /// Brings them into the system's file cache, which a night has emptied, so that the first search is quick too.
    void readAhead(RunId run);
    /// In input order.
    std::vector<SkipId> all(RunId run);
    /// Largest first.
    std::vector<SkipGroup> groups(RunId run);
    SkippedRecord record(SkipId id);
    /// In the order in which the step read its files.
    std::vector<FileSkips> byFile(const Run& run, const StepRun& step);
    /// The first that starts at or after `place`; `skips.end` if none does.
    SkipId firstFrom(const FileSkips& skips, RecordPlace place);

    /// Keeps those of the sorted `ids` that are of `kind`, and have `words` in their text or reason or as their line
    /// number. It gives up, with any result, if `stop` is raised.
    void narrow(std::vector<SkipId>& ids, const std::optional<SkipKind>& kind, std::string_view words,
                const StopFlag& stop);
    /// `ids` are sorted to begin with.
    void sort(std::vector<SkipId>& ids, SkipOrder order);

private:
    sqlite::Database& database_;
};

} // namespace batchdesk
