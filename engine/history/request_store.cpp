#include "engine/history/request_store.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"

namespace batchdesk {

std::optional<RequestLedger::Entry> RequestStore::claim(const RequestKey& key, int64_t pass) {
    std::optional<Entry> entry;
    const auto read = [&entry](const sqlite::Row& row) {
        entry.emplace();
        entry->id = row.integer(0);
        if (row.integer(1) != 0) {
            entry->response = Response{.status = static_cast<int>(row.integer(1)), .body = row.text(2)};
        }
    };
    for (const auto& [column, digest] : {std::pair("record", &key.record), {"request", &key.request}}) {
        if (!entry) {
            database_.forEachRow(
                concat("SELECT id, status, body FROM requests WHERE job = ? AND business_date = ? AND ", column,
                       " = ? AND step = ? AND call = ? AND pass <> ? ORDER BY id LIMIT 1"),
                read, day_.job, isoDate(day_.date), *digest, key.step, key.call, pass);
        }
    }
    if (entry) {
        database_.execute("UPDATE requests SET pass = ? WHERE id = ?", pass, entry->id);
    }
    return entry;
}

RequestLedger::Id RequestStore::noteSending(const RequestKey& key, int64_t pass) {
    Id id = 0;
    database_.transaction([&] {
        id = database_.integer("INSERT INTO requests VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, '') RETURNING id", day_.job,
                               isoDate(day_.date), key.step, key.call, key.record, key.request, pass);
    });
    return id;
}

void RequestStore::noteSuccess(Id id, const Response& response) {
    database_.execute("UPDATE requests SET status = ?, body = ? WHERE id = ?", response.status, response.body, id);
}

void RequestStore::forget(Id id) {
    database_.execute("DELETE FROM requests WHERE id = ?", id);
}

RequestStore::Tally RequestStore::tally() {
    Tally tally;
    database_.forEachRow(
        "SELECT sum(status <> 0), sum(status = 0) FROM requests WHERE job = ? AND business_date = ?",
        [&tally](const sqlite::Row& row) {
            tally.succeeded = row.integer(0);
            tally.unknown = row.integer(1);
        },
        day_.job, isoDate(day_.date));
    return tally;
}

void RequestStore::forgetUnknown() {
    database_.execute("DELETE FROM requests WHERE job = ? AND business_date = ? AND status = 0", day_.job,
                      isoDate(day_.date));
}

void RequestStore::forgetAll() {
    database_.execute("DELETE FROM requests WHERE job = ? AND business_date = ?", day_.job, isoDate(day_.date));
}

} // namespace batchdesk
