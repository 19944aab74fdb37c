#include "engine/history/history.h"

#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/history/store.h"
#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk {
namespace {

[[noreturn]] void failAsDamaged(std::string_view value) {
    throw Fault(concat("The history is damaged: it holds \"", value, "\" where that cannot be."));
}

template <class Enum, size_t Count>
Enum named(const std::array<std::string_view, Count>& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        failAsDamaged(name);
    }
    return static_cast<Enum>(found - names.begin());
}

Date dateFrom(const std::string& text) {
    const std::optional<Date> date = parseDate(text);
    if (!date) {
        failAsDamaged(text);
    }
    return *date;
}

Run runFrom(const sqlite::Row& row) {
    return {.id = row.integer(0),
            .day = {.job = row.text(1), .date = dateFrom(row.text(2))},
            .dryRun = row.boolean(3),
            .forced = row.boolean(4),
            .status = named<RunStatus>(runStatusNames, row.text(5)),
            .state = named<DayState>(dayStateNames, row.text(6)),
            .startedAt = Instant(std::chrono::milliseconds(row.integer(7))),
            .duration = Seconds(row.real(8)),
            .message = row.text(9)};
}

StepRun stepFrom(const sqlite::Row& row) {
    return {.name = row.text(0),
            .status = named<StepStatus>(stepStatusNames, row.text(1)),
            .counts = {.read = row.integer(2),
                       .written = row.integer(3),
                       .filtered = row.integer(4),
                       .skipped = row.integer(5),
                       .chunks = row.integer(6)},
            .duration = Seconds(row.real(7)),
            .work = {.read = Seconds(row.real(8)), .process = Seconds(row.real(9)), .write = Seconds(row.real(10))},
            .progress = row.real(11),
            .message = row.text(12)};
}

std::optional<Run> firstOf(std::vector<Run> runs) {
    return runs.empty() ? std::nullopt : std::optional(std::move(runs.front()));
}

/// The loads of file ?2 by job ?1.
constexpr std::string_view loads = R"(
    FROM inputs JOIN runs ON runs.id = inputs.run_id JOIN steps ON steps.run_id = runs.id AND steps.position = inputs.step
    WHERE job = ?1 AND file = ?2 AND NOT dry_run AND steps.status IN ('PUBLISHING', 'COMPLETED') )";

/// The publications of file ?1.
constexpr std::string_view publications = R"(
    FROM outputs JOIN runs ON runs.id = outputs.run_id JOIN steps ON steps.run_id = runs.id AND steps.position = outputs.step
    WHERE file = ?1 AND steps.status IN ('PUBLISHING', 'COMPLETED') )";

} // namespace

History::History(const Path& folder) : database_(openHistory(folder)) {}

template <class... Values>
std::vector<Run> History::selectRuns(std::string_view condition, const Values&... values) {
    std::vector<Run> runs;
    // The steps are read while the outer query is open, so both see the same moment.
    const auto addRun = [&](const sqlite::Row& row) {
        Run& run = runs.emplace_back(runFrom(row));
        database_.forEachRow(
            "SELECT name, status, read, written, filtered, skipped, chunks, seconds, read_seconds, process_seconds, "
            "write_seconds, progress, message FROM steps WHERE run_id = ? ORDER BY position",
            [&run](const sqlite::Row& step) { run.steps.push_back(stepFrom(step)); }, row.integer(0));
    };
    database_.forEachRow(concat("SELECT id, job, business_date, dry_run, forced, status, state, started_at, seconds, "
                                "message FROM runs WHERE ",
                                condition),
                         addRun, values...);
    return runs;
}

std::vector<Run> History::runs(const RunFilter& filter) {
    return selectRuns(concat(filter.job.empty() ? "?1 = ''" : "job = ?1",
                             " AND business_date BETWEEN ?2 AND ?3 AND (?4 OR NOT dry_run) ORDER BY id DESC LIMIT ?5"),
                      filter.job, filter.dates ? isoDate(filter.dates->first) : "0000",
                      filter.dates ? isoDate(filter.dates->last) : "9999-99", filter.includeDryRuns, filter.limit);
}

std::optional<Run> History::run(RunId id) {
    return firstOf(selectRuns("id = ?", id));
}

std::vector<Run> History::runsUnderWay() {
    return selectRuns("status = 'RUNNING' ORDER BY id DESC");
}

std::optional<Run> History::lastRun(const JobDate& day) {
    return firstOf(selectRuns("job = ? AND business_date = ? AND NOT dry_run ORDER BY id DESC LIMIT 1", day.job,
                              isoDate(day.date)));
}

std::set<Date> History::datesWithRuns(const std::string& job) {
    std::set<Date> dates;
    database_.forEachRow(
        "SELECT DISTINCT business_date FROM runs WHERE job = ?",
        [&](const sqlite::Row& row) { dates.insert(dateFrom(row.text(0))); }, job);
    return dates;
}

int64_t History::skipCount(RunId run) {
    return database_.integer("SELECT id - ?1 + 1 FROM skips WHERE id >= ?1 AND id < ?2 ORDER BY id DESC LIMIT 1",
                             skipKey(run, 0), skipKey(run + 1, 0));
}

std::vector<SkippedRecord> History::skips(RunId run, int64_t first, int64_t count) {
    std::vector<SkippedRecord> records;
    const auto add = [&](const sqlite::Row& row) {
        records.push_back({.step = row.text(0),
                           .file = row.text(1),
                           .line = row.integer(2),
                           .reason = {.cause = named<SkipCause>(skipCauseNames, row.text(3)),
                                      .column = row.text(4),
                                      .text = row.text(5)},
                           .raw = row.text(6)});
    };
    database_.forEachRow("SELECT step, file, line, cause, column_name, reason, raw FROM skips WHERE id >= ? AND id < ? "
                         "ORDER BY id LIMIT ?",
                         add, skipKey(run, first), skipKey(run + 1, 0), count);
    return records;
}

std::vector<StagedOutput> History::outputs(RunId run, size_t step) {
    std::vector<StagedOutput> outputs;
    database_.forEachRow(
        "SELECT file, temporary_name FROM outputs WHERE run_id = ? AND step = ? ORDER BY position",
        [&](const sqlite::Row& row) { outputs.push_back({.file = row.text(0), .temporaryName = row.text(1)}); }, run,
        step);
    return outputs;
}

std::set<std::string> History::processedInputs(const JobDate& day) {
    std::set<std::string> fingerprints;
    database_.forEachRow(
        "SELECT fingerprint FROM inputs WHERE run_id = (SELECT max(id) FROM runs WHERE job = ? AND business_date = ? "
        "AND NOT dry_run AND state IN ('done', 'done_with_skips'))",
        [&](const sqlite::Row& row) { fingerprints.insert(row.text(0)); }, day.job, isoDate(day.date));
    return fingerprints;
}

std::optional<Date> History::otherDateLoadedFrom(const JobDate& day, const std::string& file,
                                                 const std::string& fingerprint) {
    std::optional<Date> date;
    // With max(), SQLite takes the other columns from the row that has the maximum.
    database_.forEachRow(
        concat("SELECT business_date FROM (SELECT business_date, fingerprint, max(runs.id) ", loads,
               "GROUP BY business_date) WHERE business_date <> ?3 AND fingerprint = ?4 LIMIT 1"),
        [&](const sqlite::Row& row) { date = dateFrom(row.text(0)); }, day.job, file, isoDate(day.date), fingerprint);
    return date;
}

bool History::wasReusedAfter(const JobDate& day, const std::string& file) {
    return database_.integer(concat("SELECT business_date <> ?3 ", loads, "ORDER BY runs.id DESC LIMIT 1"), day.job,
                             file, isoDate(day.date)) != 0;
}

bool History::knowsOutput(const std::string& file) {
    return database_.integer(concat("SELECT 1 ", publications, "LIMIT 1"), file) != 0;
}

bool History::wasPublishedFor(const JobDate& day, const std::string& file) {
    return database_.integer(concat("SELECT 1 ", publications, "AND job = ?2 AND business_date = ?3 LIMIT 1"), file,
                             day.job, isoDate(day.date)) != 0;
}

std::optional<std::string> History::knownFingerprint(const std::string& file, const std::string& stamp) {
    std::optional<std::string> fingerprint;
    database_.forEachRow(
        "SELECT fingerprint FROM fingerprints WHERE file = ? AND stamp = ?",
        [&](const sqlite::Row& row) { fingerprint = row.text(0); }, file, stamp);
    return fingerprint;
}

void History::remember(const InputVersion& input) {
    rememberFingerprint(database_, input);
}

void History::requestStop(RunId run) {
    database_.execute("UPDATE runs SET stop_requested = 1 WHERE id = ?", run);
}

void History::markInterrupted(RunId run, StepStatus lastStep, std::string_view message) {
    database_.transaction([&] {
        database_.execute("UPDATE steps SET status = ? WHERE run_id = ? AND status IN ('RUNNING', 'PUBLISHING')",
                          nameOf(lastStep), run);
        database_.execute("UPDATE runs SET status = ?, state = iif(dry_run, state, ?), message = ? WHERE id = ?",
                          nameOf(RunStatus::Interrupted), nameOf(DayState::Interrupted), message, run);
    });
}

int64_t History::revision() {
    return database_.integer("PRAGMA data_version");
}

} // namespace batchdesk
