#include "engine/history/skip_store.h"

#include "engine/data/text_search.h"
#include "engine/history/stored_values.h"
#include "engine/system/phrase.h"

#include <QLocale>
#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/parallel_for.h>

#include <numeric>
#include <ranges>

namespace batchdesk {
namespace {

/// Cuts `ids` into stretches that are short and belong to one run, so that each can be read in one go.
std::vector<std::span<const SkipId>> stretchesOf(std::span<const SkipId> ids, int64_t longest) {
    std::vector<std::span<const SkipId>> stretches;
    while (!ids.empty()) {
        const SkipId end = std::min(ids.front() + longest, rowKey(runOf(ids.front()) + 1, 0));
        stretches.emplace_back(ids.begin(), std::ranges::lower_bound(ids, end));
        ids = ids.subspan(stretches.back().size());
    }
    return stretches;
}

/// All those that pass the test come first.
SkipId firstNot(SkipId first, SkipId end, const std::function<bool(SkipId)>& passes) {
    while (first < end) {
        const SkipId middle = std::midpoint(first, end);
        passes(middle) ? first = middle + 1 : end = middle;
    }
    return first;
}

} // namespace

int64_t SkipStore::count(RunId run) {
    return database_.integer("SELECT id - ?1 + 1 FROM skips WHERE id >= ?1 AND id < ?2 ORDER BY id DESC LIMIT 1",
                             rowKey(run, 0), rowKey(run + 1, 0));
}

void SkipStore::readAhead(RunId run) {
    database_.execute("SELECT count(*) FROM skips WHERE id >= ? AND id < ?", rowKey(run, 0), rowKey(run + 1, 0));
}

std::vector<SkipId> SkipStore::all(RunId run) {
    std::vector<SkipId> ids(static_cast<size_t>(count(run)));
    std::iota(ids.begin(), ids.end(), rowKey(run, 0));
    return ids;
}

std::vector<SkipGroup> SkipStore::groups(RunId run) {
    std::vector<SkipGroup> groups;
    const auto add = [&groups](const sqlite::Row& row) {
        SkipGroup& group = groups.emplace_back();
        group.kind = {
            .step = row.text(0), .cause = stored::named<SkipCause>(skipCauseNames, row.view(1)), .column = row.text(2)};
        group.count = row.integer(3);
    };
    database_.forEachRow("SELECT step, cause, column_name, count FROM skip_groups WHERE run_id = ? "
                         "ORDER BY count DESC, step, column_name, cause",
                         add, run);
    return groups;
}

SkippedRecord SkipStore::record(SkipId id) {
    SkippedRecord record;
    const auto read = [&record](const sqlite::Row& row) {
        record.step = row.text(0);
        record.file = row.text(1);
        record.line = row.integer(2);
        record.reason = {
            .cause = stored::named<SkipCause>(skipCauseNames, row.view(3)), .column = row.text(4), .text = row.text(5)};
        record.raw = row.text(6);
        record.before = row.integer(7);
    };
    database_.forEachRow(
        "SELECT step, file, line, cause, column_name, reason, raw, records_before FROM skips WHERE id = ?", read, id);
    if (record.line == 0) {
        throw Fault(phrase("The history no longer holds that skipped line."));
    }
    return record;
}

std::vector<FileSkips> SkipStore::byFile(const Run& run, const StepRun& step) {
    // A step's skips follow those of the steps before it.
    SkipId first = rowKey(run.id.value_or(0), 0);
    for (const StepRun& earlier : run.steps) {
        first += earlier.position < step.position ? earlier.counts.skipped : 0;
    }
    std::vector<FileSkips> files;
    for (const SkipId end =
             std::min(first + step.counts.skipped, rowKey(run.id.value_or(0), count(run.id.value_or(0))));
         first < end; first = files.back().end) {
        const std::string file = record(first).file;
        const auto isInFile = [&](SkipId id) {
            return database_.integer("SELECT file = ? FROM skips WHERE id = ?", file, id) != 0;
        };
        files.push_back({.file = file, .first = first, .end = firstNot(first, end, isInFile)});
    }
    return files;
}

SkipId SkipStore::firstFrom(const FileSkips& skips, RecordPlace place) {
    return firstNot(skips.first, skips.end, [&](SkipId id) {
        return database_.integer("SELECT (line, records_before) < (?, ?) FROM skips WHERE id = ?", place.line,
                                 place.before, id) != 0;
    });
}

void SkipStore::narrow(std::vector<SkipId>& ids, const std::optional<SkipKind>& kind, std::string_view words,
                       const StopFlag& stop) {
    if (!kind && words.empty()) {
        return;
    }
    const TextSearch search(words);
    // Line numbers are shown with their digits grouped, and may be typed that way.
    const int64_t line = QLocale().toLongLong(QString::fromUtf8(words));
    const SkipKind wanted = kind.value_or(SkipKind{});
    const std::vector<std::span<const SkipId>> stretches = stretchesOf(ids, 16'384);
    std::vector<std::vector<SkipId>> kept(stretches.size());
    tbb::enumerable_thread_specific<sqlite::Database> connections([this] { return database_.openAgain(); });
    tbb::parallel_for(size_t{0}, stretches.size(), [&](size_t number) {
        const std::span<const SkipId> stretch = stretches[number];
        const auto test = [&](const sqlite::Row& row) {
            if ((words.empty() || search.isIn(row.view(1)) || search.isIn(row.view(2)) ||
                 (line > 0 && row.integer(3) == line)) &&
                std::ranges::binary_search(stretch, row.integer(0))) {
                kept[number].push_back(row.integer(0));
            }
        };
        if (!stop.raised()) {
            connections.local().forEachRow("SELECT id, raw, reason, line FROM skips WHERE id BETWEEN ?1 AND ?2 AND "
                                           "(NOT ?3 OR (column_name = ?4 AND cause = ?5 AND step = ?6))",
                                           test, stretch.front(), stretch.back(), kind.has_value(), wanted.column,
                                           nameOf(wanted.cause), wanted.step);
        }
    });
    ids.clear();
    std::ranges::copy(std::views::join(kept), std::back_inserter(ids));
}

void SkipStore::sort(std::vector<SkipId>& ids, SkipOrder order) {
    if (ids.empty() || (order == SkipOrder::Line && runOf(ids.front()) == runOf(ids.back()))) {
        return;
    }
    constexpr std::array<std::string_view, 4> keys = {"step, file, line, records_before", "column_name", "reason",
                                                      "raw"};
    std::string ranges = "0";
    for (const std::span<const SkipId> ofOneRun : stretchesOf(ids, rowKey(1, 0))) {
        ranges += concat(",[", ofOneRun.front(), ',', ofOneRun.back(), ']');
    }
    std::vector<SkipId> sorted;
    sorted.reserve(ids.size());
    const auto add = [&](const sqlite::Row& row) {
        if (std::ranges::binary_search(ids, row.integer(0))) {
            sorted.push_back(row.integer(0));
        }
    };
    database_.forEachRow(concat("SELECT skips.id FROM json_each(?) AS ranges CROSS JOIN skips ON skips.id BETWEEN "
                                "ranges.value ->> 0 AND ranges.value ->> 1 ORDER BY ",
                                keys.at(static_cast<size_t>(order)), ", skips.id"),
                         add, concat('[', ranges, ']'));
    ids = std::move(sorted);
}

} // namespace batchdesk
