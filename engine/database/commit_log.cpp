#include "engine/database/commit_log.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk::database {
namespace {

constexpr std::string_view ofTheStep = " WHERE job = $1 AND business_date = $2 AND step = $3";

} // namespace

CommitMark CommitMark::of(const RunContext& context) {
    return {.attempt = attemptOf(context.scope), .basis = context.step.basis, .run = context.step.run};
}

std::string CommitMark::attemptOf(const Scope& scope) {
    return concat(scope.runId, '@', scope.startedAt.time_since_epoch().count());
}

CommitLog::CommitLog(Connection& connection, const JobDate& day, const std::string& step)
    : connection_(connection), key_{day.job, isoDate(day.date), step} {}

void CommitLog::createTables(bool withRefusals) {
    create("batchdesk_commits", "attempt text, basis text, run_id bigint, is_complete integer, row_count bigint, "
                                "digest text, PRIMARY KEY (job, business_date, step)");
    if (withRefusals) {
        create("batchdesk_refusals", "row_index bigint, column_name text, reason text");
    }
}

void CommitLog::create(const std::string& table, std::string_view definition) {
    // Asked first, because somebody who may not create tables may still use them.
    if (!connection_.describe(table).columns.empty()) {
        return;
    }
    const std::string sql =
        concat("CREATE TABLE IF NOT EXISTS ", table, " (job text, business_date text, step text, ", definition, ')');
    connection_.begin(table);
    try {
        connection_.execute(sql, {});
    } catch (const PassingFault&) {
        throw;
    } catch (const Fault& fault) {
        throw Fault(phrase(
            "%1 Batchdesk notes its commits in a table of its own, so that none is ever done twice. Have it made: %2",
            fault.what(), sql));
    }
    connection_.execute("COMMIT", {});
}

std::optional<CommitMark> CommitLog::mark() {
    const Connection::Result result = execute(
        concat("SELECT attempt, basis, run_id, is_complete, row_count, digest FROM batchdesk_commits", ofTheStep));
    if (result.rows.empty()) {
        return std::nullopt;
    }
    const Connection::Values& row = result.rows.front();
    return CommitMark{.attempt = row[0],
                      .basis = row[1],
                      .run = std::stoll(row[2]),
                      .isComplete = row[3] == "1",
                      .rows = std::stoll(row[4]),
                      .digest = std::stoull(row[5])};
}

void CommitLog::save(const CommitMark& mark) {
    execute("INSERT INTO batchdesk_commits VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (job, "
            "business_date, step) "
            "DO UPDATE SET attempt = $4, basis = $5, run_id = $6, is_complete = $7, row_count = $8, digest = $9",
            {mark.attempt, mark.basis, concat(mark.run), mark.isComplete ? "1" : "0", concat(mark.rows),
             concat(mark.digest)});
}

std::map<int64_t, SkipReason> CommitLog::refusals() {
    std::map<int64_t, SkipReason> refusals;
    const Connection::Result result =
        execute(concat("SELECT row_index, column_name, reason FROM batchdesk_refusals", ofTheStep));
    for (const Connection::Values& row : result.rows) {
        refusals.emplace(std::stoll(row[0]), SkipReason{.cause = SkipCause::Refused, .column = row[1], .text = row[2]});
    }
    return refusals;
}

void CommitLog::addRefusal(int64_t row, const SkipReason& reason) {
    execute("INSERT INTO batchdesk_refusals VALUES ($1, $2, $3, $4, $5, $6)",
            {concat(row), reason.column, printable(reason.text)});
}

void CommitLog::clearRefusals() {
    execute(concat("DELETE FROM batchdesk_refusals", ofTheStep));
}

Connection::Result CommitLog::execute(const std::string& sql, const Connection::Values& more) {
    Connection::Values values = key_;
    values.insert(values.end(), more.begin(), more.end());
    return connection_.execute(sql, values);
}

} // namespace batchdesk::database
