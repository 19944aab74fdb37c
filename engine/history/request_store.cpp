#include "engine/history/request_store.h"

#include "engine/history/stored_values.h"

#include <algorithm>

namespace batchdesk {
namespace {

constexpr std::array<std::string_view, 3> standingNames = {"unknown", "succeeded", "may_be_sent"};
constexpr std::string_view ofTheDay = " WHERE job = ?1 AND business_date = ?2";

} // namespace

std::optional<RequestLedger::Entry> RequestStore::find(const RequestKey& key) {
    std::optional<Entry> entry;
    const auto read = [&](const sqlite::Row& row) {
        entry.emplace();
        entry->id = row.integer(0);
        entry->standing = stored::named<Standing>(standingNames, row.view(1));
        entry->response.status = static_cast<int>(row.integer(2));
        entry->response.body = row.text(3);
        entry->isSameRequest = row.view(4) == key.request;
        entry->isSameDefinition = row.view(5) == key.definition;
    };
    for (const auto& [column, digest] : {std::pair("request", &key.request), {"record", &key.record}}) {
        if (!entry) {
            database_.forEachRow(
                concat("SELECT id, standing, status, body, request, definition FROM requests", ofTheDay, " AND ",
                       column, " = ?3 AND step IN (?4, '') AND pass <> ?5 ORDER BY definition <> ?6, id LIMIT 1"),
                read, day_.job, isoDate(day_.date), *digest, key.step, key.pass, key.definition);
        }
    }
    return entry;
}

void RequestStore::take(Id id, int64_t pass) {
    database_.execute("UPDATE requests SET pass = ?, run_id = ? WHERE id = ?", pass, run_, id);
}

RequestLedger::Id RequestStore::noteSending(const RequestKey& key, std::optional<Id> earlier) {
    return database_.integer(
        "REPLACE INTO requests VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, 'unknown', 0, '') RETURNING id",
        earlier.value_or(0), day_.job, isoDate(day_.date), key.step, key.definition, key.record, key.request, run_,
        key.pass);
}

void RequestStore::noteSuccess(Id id, const Response& response) {
    database_.execute("UPDATE requests SET standing = 'succeeded', status = ?, body = ? WHERE id = ?", response.status,
                      response.body, id);
}

void RequestStore::noteNoEffect(Id id) {
    database_.execute("UPDATE requests SET standing = 'may_be_sent', pass = 0 WHERE id = ?", id);
}

bool RequestStore::hasUnsuccessfulSince(RunId run) {
    return database_.integer(
               concat("SELECT 1 FROM requests", ofTheDay, " AND standing <> 'succeeded' AND run_id >= ?3 LIMIT 1"),
               day_.job, isoDate(day_.date), run) != 0;
}

void RequestStore::settleUnknown(Standing standing) {
    // 204 is a success that has nothing to say.
    database_.execute(concat("UPDATE requests SET standing = ?3, status = 204", ofTheDay, " AND standing = 'unknown'"),
                      day_.job, isoDate(day_.date), standingNames.at(static_cast<size_t>(standing)));
}

void RequestStore::releaseStepsOtherThan(std::span<const std::string> steps) {
    std::vector<std::string> known;
    database_.forEachRow(
        concat("SELECT DISTINCT step FROM requests", ofTheDay),
        [&known](const sqlite::Row& row) { known.push_back(row.text(0)); }, day_.job, isoDate(day_.date));
    for (const std::string& step : known) {
        if (std::ranges::count(steps, step) == 0) {
            database_.execute(concat("UPDATE requests SET step = ''", ofTheDay, " AND step = ?3"), day_.job,
                              isoDate(day_.date), step);
        }
    }
}

void RequestStore::forgetAll() {
    database_.execute(concat("DELETE FROM requests", ofTheDay), day_.job, isoDate(day_.date));
}

} // namespace batchdesk
