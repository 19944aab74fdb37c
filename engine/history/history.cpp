#include "engine/history/history.h"

#include "engine/history/stored_values.h"

#include <absl/strings/str_split.h>

#include <algorithm>

namespace batchdesk {
namespace {

using stored::named;

Run runFrom(const sqlite::Row& row) {
    return {.id = row.integer(0),
            .day = {.job = row.text(1), .date = stored::date(row.text(2))},
            .dryRun = row.boolean(3),
            .forced = row.boolean(4),
            .range = {.position = row.integer(10), .size = row.integer(11)},
            .status = named<RunStatus>(runStatusNames, row.text(5)),
            .state = named<DayState>(dayStateNames, row.text(6)),
            .startedAt = stored::instant(row.integer(7)),
            .duration = Seconds(row.real(8)),
            .message = row.text(9),
            .firstAttempt = row.integer(row.integer(12) != 0 ? 12 : 0),
            .firstStartedAt = stored::instant(row.integer(row.integer(12) != 0 ? 13 : 7)),
            .params = stored::params(row.text(14)),
            .givenParams = stored::params(row.text(15))};
}

StepRun stepFrom(const sqlite::Row& row) {
    return {.position = static_cast<size_t>(row.integer(13)),
            .name = row.text(0),
            .status = named<StepStatus>(stepStatusNames, row.text(1)),
            .counts = {.read = row.integer(2),
                       .written = row.integer(3),
                       .filtered = row.integer(4),
                       .skipped = row.integer(5),
                       .chunks = row.integer(6),
                       .retries = row.integer(16)},
            .duration = Seconds(row.real(7)),
            .work = {.read = Seconds(row.real(8)), .process = Seconds(row.real(9)), .write = Seconds(row.real(10))},
            .progress = row.real(11),
            .message = row.text(12),
            .isOverSkipLimit = row.boolean(14),
            .lastGoodLine = row.integer(15),
            .committed = row.integer(20),
            .isTask = row.boolean(19),
            .definition = row.text(17),
            .doneIn = row.integer(18) != 0 ? std::optional(row.integer(18)) : std::nullopt,
            .notes = absl::StrSplit(row.text(21), '\n', absl::SkipEmpty())};
}

constexpr std::string_view loadColumns = "SELECT files.run_id, steps.name, file, size, fingerprint, fix_count, fix_sum";

Load loadFrom(const sqlite::Row& row) {
    return {.run = row.integer(0),
            .step = row.text(1),
            .file = row.text(2),
            .size = static_cast<uint64_t>(row.integer(3)),
            .fingerprint = row.text(4),
            .fixes = {.count = row.integer(5), .sum = static_cast<uint64_t>(row.integer(6))}};
}

std::string normalName(const std::string& file) {
    return toUtf8(normalised(toPath(file)));
}

std::optional<Run> firstOf(std::vector<Run> runs) {
    return runs.empty() ? std::nullopt : std::optional(std::move(runs.front()));
}

/// The rows of `inputs` or `outputs` that belong to steps which took effect, with their steps and runs.
std::string inEffect(std::string_view table) {
    return concat(" FROM ", table,
                  " AS files JOIN runs ON runs.id = files.run_id "
                  "JOIN steps ON steps.run_id = files.run_id AND steps.position = files.step "
                  "WHERE NOT dry_run AND steps.status IN ('PUBLISHING', 'COMPLETED') AND ");
}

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
            "write_seconds, progress, message, position, over_skip_limit, last_good_line, retries, definition, "
            "done_in, is_task, committed, notes FROM steps WHERE run_id = ? ORDER BY position",
            [&run](const sqlite::Row& step) { run.steps.push_back(stepFrom(step)); }, row.integer(0));
    };
    database_.forEachRow(concat("SELECT id, job, business_date, dry_run, forced, status, state, started_at, seconds, "
                                "message, range_position, range_size, first_attempt, first_started_at, params, "
                                "given_params FROM runs WHERE ",
                                condition),
                         addRun, values...);
    return runs;
}

std::vector<Run> History::runs(const RunFilter& filter) {
    return selectRuns(concat(filter.job.empty() ? "?1 = ''" : "job = ?1",
                             " AND business_date BETWEEN ?2 AND ?3 ORDER BY id DESC LIMIT ?4"),
                      filter.job, isoDate(filter.dates.value_or(allDates).first),
                      isoDate(filter.dates.value_or(allDates).last), filter.limit);
}

std::vector<Run> History::lastRuns(const std::string& job, DateRange dates) {
    // One that only failed to make an output again has left the date as it was, and has none of its figures.
    return selectRuns(
        concat("id IN (SELECT max(id) FROM runs WHERE ", job.empty() ? "?1 = ''" : "job = ?1",
               " AND business_date BETWEEN ?2 AND ?3 AND NOT dry_run AND NOT (state IN ('done', 'done_with_skips') "
               "AND status NOT IN ('SUCCESS', 'COMPLETED_WITH_ERRORS')) GROUP BY job, business_date) ORDER BY job, "
               "business_date"),
        job, isoDate(std::max(dates.first, allDates.first)), isoDate(dates.last));
}

std::optional<Run> History::run(RunId id) {
    return firstOf(selectRuns("id = ?", id));
}

std::vector<Run> History::runsUnderWay() {
    return selectRuns("status = 'RUNNING' ORDER BY id DESC");
}

std::vector<Run> History::unsettledRuns() {
    return selectRuns("id IN (SELECT id FROM runs WHERE status = 'RUNNING' "
                      "UNION ALL SELECT run_id FROM steps WHERE status = 'PUBLISHING') ORDER BY id");
}

std::optional<Run> History::lastRun(const JobDate& day) {
    return firstOf(selectRuns("job = ? AND business_date = ? AND NOT dry_run ORDER BY id DESC LIMIT 1", day.job,
                              isoDate(day.date)));
}

RunId History::newestRun() {
    return database_.integer("SELECT max(id) FROM runs");
}

std::optional<Date> History::earliestDate(const std::string& job) {
    return firstDateBy("ASC", job);
}

std::optional<Date> History::latestDate(const std::string& job) {
    return firstDateBy("DESC", job);
}

std::optional<Date> History::firstDateBy(std::string_view order, const std::string& job) {
    std::optional<Date> date;
    database_.forEachRow(
        concat("SELECT business_date FROM runs WHERE job = ? AND NOT dry_run ORDER BY business_date ", order,
               " LIMIT 1"),
        [&](const sqlite::Row& row) { date = stored::date(row.text(0)); }, job);
    return date;
}

std::set<Date> History::troubledDates(const std::string& job, Instant since) {
    std::set<Date> dates;
    database_.forEachRow(
        "SELECT business_date FROM runs AS last INDEXED BY runs_with_problems WHERE job = ?1 AND "
        "state NOT IN ('done', 'not_expected') AND NOT dry_run AND "
        "(started_at >= ?2 OR state IN ('failed', 'interrupted', 'stopped')) AND NOT EXISTS (SELECT 1 FROM runs "
        "WHERE job = ?1 AND business_date = last.business_date AND id > last.id AND NOT dry_run) "
        "UNION ALL SELECT business_date FROM fixed_inputs WHERE job = ?1 AND changed_at >= ?2",
        [&](const sqlite::Row& row) { dates.insert(stored::date(row.text(0))); }, job, stored::milliseconds(since));
    return dates;
}

std::vector<Load> History::inputsOf(RunId run) {
    std::vector<Load> loads;
    database_.forEachRow(
        concat(loadColumns, " FROM inputs AS files JOIN steps ON steps.run_id = files.run_id AND steps.position = "
                            "files.step WHERE files.run_id = ? ORDER BY files.step"),
        [&loads](const sqlite::Row& row) { loads.push_back(loadFrom(row)); }, run);
    return loads;
}

std::vector<std::string> History::publishedBy(RunId run) {
    std::vector<std::string> files;
    database_.forEachRow(
        concat("SELECT file", inEffect("outputs"), "files.run_id = ? ORDER BY files.step, files.position"),
        [&files](const sqlite::Row& row) { files.push_back(row.text(0)); }, run);
    return files;
}

std::vector<StagedOutput> History::outputs(RunId run, size_t step) {
    std::vector<StagedOutput> outputs;
    database_.forEachRow(
        "SELECT file, temporary_name FROM outputs WHERE run_id = ? AND step = ? ORDER BY position",
        [&](const sqlite::Row& row) { outputs.push_back({.file = row.text(0), .temporaryName = row.text(1)}); }, run,
        step);
    return outputs;
}

bool History::wasForced(const JobDate& day) {
    return database_.integer("SELECT 1 FROM runs WHERE job = ? AND business_date = ? AND forced AND NOT dry_run "
                             "AND state NOT IN ('missing', 'not_expected') LIMIT 1",
                             day.job, isoDate(day.date)) != 0;
}

std::string History::jobVersionOf(const JobDate& day) {
    std::string version;
    database_.forEachRow(
        "SELECT job_version FROM runs JOIN steps ON steps.run_id = runs.id WHERE job = ? AND business_date = ? "
        "AND NOT dry_run AND steps.status = 'COMPLETED' ORDER BY runs.id DESC LIMIT 1",
        [&](const sqlite::Row& row) { version = row.text(0); }, day.job, isoDate(day.date));
    return version;
}

std::vector<Load> History::loads(const JobDate& day) {
    std::vector<Load> loads;
    database_.forEachRow(
        concat(loadColumns, inEffect("inputs"), "job = ? AND business_date = ? ORDER BY runs.id DESC"),
        [&loads](const sqlite::Row& row) { loads.push_back(loadFrom(row)); }, day.job, isoDate(day.date));
    return loads;
}

std::map<std::string, Date> History::otherDatesLoadedFrom(const JobDate& day, const std::string& file, uint64_t size) {
    std::map<std::string, Date> dates;
    // With max(), SQLite takes the other columns from the row that has the maximum.
    database_.forEachRow(
        concat("SELECT fingerprint, business_date, size, max(runs.id)", inEffect("inputs"),
               "job = ? AND file = ? AND business_date <> ? GROUP BY business_date HAVING size = ?"),
        [&](const sqlite::Row& row) { dates.emplace(row.text(0), stored::date(row.text(1))); }, day.job, file,
        isoDate(day.date), size);
    return dates;
}

std::map<uint64_t, std::map<std::string, Date>> History::otherDatesLoaded(const JobDate& day) {
    std::map<uint64_t, std::map<std::string, Date>> dates;
    database_.forEachRow(
        concat("SELECT fingerprint, business_date, size, max(runs.id)", inEffect("inputs"),
               "job = ? AND business_date <> ? GROUP BY business_date, file"),
        [&](const sqlite::Row& row) {
            dates[static_cast<uint64_t>(row.integer(2))].emplace(row.text(0), stored::date(row.text(1)));
        },
        day.job, isoDate(day.date));
    return dates;
}

bool History::wasReusedAfter(const JobDate& day, const std::string& file) {
    // The + keeps SQLite off the index of jobs, which would make it sort every load of the file.
    return database_.integer(concat("SELECT business_date <> ?", inEffect("inputs"),
                                    "+job = ? AND file = ? ORDER BY files.run_id DESC LIMIT 1"),
                             isoDate(day.date), day.job, file) != 0;
}

std::optional<Publisher> History::lastPublisher(const std::string& file) {
    std::optional<Publisher> last;
    database_.forEachRow(
        concat("SELECT runs.id, job, business_date", inEffect("outputs"),
               "file = ? ORDER BY files.run_id DESC LIMIT 1"),
        [&](const sqlite::Row& row) {
            last.emplace();
            last->run = row.integer(0);
            last->day = {.job = row.text(1), .date = stored::date(row.text(2))};
        },
        file);
    return last;
}

std::vector<std::string> History::filesLoadedWith(const std::string& job, const std::string& fingerprint) {
    std::vector<std::string> files;
    database_.forEachRow(
        concat("SELECT DISTINCT file", inEffect("inputs"), "job = ? AND fingerprint = ?"),
        [&files](const sqlite::Row& row) { files.push_back(row.text(0)); }, job, fingerprint);
    return files;
}

void History::noteMove(const JobDate& day, const std::string& from, const std::string& to, Instant now) {
    database_.execute("REPLACE INTO moves VALUES (?, ?, ?, ?, ?)", day.job, isoDate(day.date), normalName(from),
                      normalName(to), stored::milliseconds(now));
}

std::optional<Instant> History::whenMovedTo(const std::string& file) {
    const int64_t at = database_.integer("SELECT max(at) FROM moves WHERE destination = ?", normalName(file));
    return at != 0 ? std::optional(stored::instant(at)) : std::nullopt;
}

bool History::wasDoneForAnotherDate(const JobDate& day, const std::string& step, RunId after) {
    return database_.integer("SELECT 1 FROM runs JOIN steps ON steps.run_id = runs.id WHERE runs.id > ? AND +job = ? "
                             "AND business_date <> ? "
                             "AND NOT dry_run AND name = ? AND done_in = 0 AND (steps.status IN ('PUBLISHING', "
                             "'COMPLETED') OR committed > 0) LIMIT 1",
                             after, day.job, isoDate(day.date), step) != 0;
}

std::optional<std::string> History::whereMoved(const JobDate& day, const std::string& file) {
    std::optional<std::string> place;
    database_.forEachRow(
        "SELECT destination FROM moves WHERE job = ? AND business_date = ? AND source = ?",
        [&place](const sqlite::Row& row) { place = row.text(0); }, day.job, isoDate(day.date), normalName(file));
    return place;
}

std::vector<Move> History::movesOf(Date date) {
    std::vector<Move> moves;
    database_.forEachRow(
        "SELECT source, destination, at FROM moves WHERE business_date = ? ORDER BY at",
        [&moves](const sqlite::Row& row) {
            moves.push_back({.from = row.text(0), .to = row.text(1), .at = stored::instant(row.integer(2))});
        },
        isoDate(date));
    return moves;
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

void History::setStepStatus(RunId run, size_t step, StepStatus status) {
    database_.execute("UPDATE steps SET status = ? WHERE run_id = ? AND position = ?", nameOf(status), run, step);
}

void History::markInterrupted(RunId run, std::string_view message) {
    // A run that was to leave the day as it was has stored that state from the start.
    database_.execute("UPDATE runs SET status = ?, state = iif(state = 'running' AND NOT dry_run, ?, state), message = "
                      "? WHERE id = ?",
                      nameOf(RunStatus::Interrupted), nameOf(DayState::Interrupted), message, run);
}

int64_t History::revision() {
    return database_.integer("PRAGMA data_version");
}

bool History::hasRunsOf(const std::string& job) {
    return database_.integer("SELECT 1 FROM runs WHERE job = ? LIMIT 1", job) != 0;
}

void History::renameJob(const std::string& from, const std::string& to) {
    database_.transaction([&] {
        std::vector<std::string> tables;
        database_.forEachRow(
            "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'job'",
            [&tables](const sqlite::Row& row) { tables.push_back(row.text(0)); });
        for (const std::string& table : tables) {
            database_.execute(concat("UPDATE OR REPLACE ", table, " SET job = ? WHERE job = ?"), to, from);
        }
    });
}

} // namespace batchdesk
