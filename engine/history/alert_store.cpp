#include "engine/history/alert_store.h"

#include "engine/history/stored_values.h"

#include <absl/strings/str_split.h>

namespace batchdesk {
namespace {

Alert alertFrom(const sqlite::Row& row) {
    return {.day = {.job = row.text(0), .date = stored::date(row.text(1))},
            .event = stored::named<Event>(eventNames, row.view(2)),
            .object = QJsonDocument::fromJson(QByteArray::fromStdString(row.text(3))).object()};
}

} // namespace

bool AlertStore::noteAnnounced(const JobDate& day, DayState state) {
    if (state == DayState::Late) {
        return database_.integer("INSERT INTO announcements VALUES (?, ?, 'pending', 1, '') ON CONFLICT DO UPDATE SET "
                                 "was_late = 1 WHERE NOT was_late RETURNING 1",
                                 day.job, isoDate(day.date)) != 0;
    }
    return replaceAnnounced(day, nameOf(state), {});
}

bool AlertStore::noteNotStarted(const JobDate& day, const std::string& reason) {
    return replaceAnnounced(day, "not_started", reason);
}

std::string AlertStore::whyNotStarted(const JobDate& day) {
    std::string reason;
    database_.forEachRow(
        "SELECT reason FROM announcements WHERE job = ? AND business_date = ? AND state = 'not_started'",
        [&reason](const sqlite::Row& row) { reason = row.text(0); }, day.job, isoDate(day.date));
    return reason;
}

void AlertStore::outdateAnnounced(const JobDate& day, DayState state) {
    database_.execute("UPDATE announcements SET state = ?3 WHERE job = ?1 AND business_date = ?2 AND state <> ?3",
                      day.job, isoDate(day.date), nameOf(state));
}

bool AlertStore::replaceAnnounced(const JobDate& day, std::string_view state, const std::string& reason) {
    return database_.integer(
               "INSERT INTO announcements VALUES (?1, ?2, ?3, 0, ?4) ON CONFLICT DO UPDATE SET state = ?3, "
               "reason = ?4 "
               "WHERE state <> ?3 RETURNING 1",
               day.job, isoDate(day.date), state, reason) != 0;
}

void AlertStore::add(const Alert& alert, Instant now, Instant heldUntil, bool isForDesktop) {
    database_.execute("INSERT INTO alerts (job, business_date, event, object, raised_at, for_desktop, next_attempt) "
                      "VALUES (?, ?, ?, ?, ?, ?, ?)",
                      alert.day.job, isoDate(alert.day.date), nameOf(alert.event),
                      QJsonDocument(alert.object).toJson(QJsonDocument::Compact).toStdString(),
                      stored::milliseconds(now), isForDesktop, stored::milliseconds(heldUntil));
    database_.execute("UPDATE alerts SET next_attempt = ? WHERE job = ? AND next_attempt > 0 AND batch = 0",
                      stored::milliseconds(heldUntil), alert.day.job);
}

std::vector<std::string> AlertStore::jobsWithDueAlerts(Instant now) {
    std::vector<std::string> jobs;
    database_.forEachRow(
        "SELECT DISTINCT job FROM alerts WHERE next_attempt > 0 AND next_attempt <= ?",
        [&jobs](const sqlite::Row& row) { jobs.push_back(row.text(0)); }, stored::milliseconds(now));
    return jobs;
}

bool AlertStore::hasUnsent(const std::string& job) {
    return database_.integer("SELECT 1 FROM alerts WHERE job = ? AND next_attempt > 0 LIMIT 1", job) != 0;
}

std::vector<QueuedAlert> AlertStore::take(const std::string& job, Instant now, Instant dueAgain) {
    std::vector<QueuedAlert> alerts;
    const auto add = [&alerts](const sqlite::Row& row) {
        alerts.push_back({.id = row.integer(4),
                          .alert = alertFrom(row),
                          .raisedAt = stored::instant(row.integer(5)),
                          .attempts = row.integer(6),
                          .settled = absl::StrSplit(row.text(7), ' ', absl::SkipEmpty())});
    };
    database_.transaction([&] {
        database_.execute(
            "UPDATE alerts SET batch = ?, next_attempt = ? WHERE job = ? AND next_attempt > 0 AND batch = 0",
            lastBatch() + 1, stored::milliseconds(now), job);
        database_.forEachRow("SELECT job, business_date, event, object, id, raised_at, attempts, settled FROM alerts "
                             "WHERE job = ? AND next_attempt > 0 AND next_attempt <= ? ORDER BY id",
                             add, job, stored::milliseconds(now));
        database_.execute("UPDATE alerts SET next_attempt = ? WHERE job = ? AND next_attempt > 0 AND next_attempt <= ?",
                          stored::milliseconds(dueAgain), job, stored::milliseconds(now));
    });
    return alerts;
}

void AlertStore::noteSettled(const QueuedAlert& alert) {
    database_.execute("UPDATE alerts SET settled = ? WHERE id = ?", joined(alert.settled, " "), alert.id);
}

void AlertStore::noteAttempt(const QueuedAlert& alert, const std::string& problem, std::optional<Instant> nextAttempt) {
    database_.execute("UPDATE alerts SET attempts = attempts + 1, problem = iif(?1 = '' AND ?2, problem, ?1), "
                      "next_attempt = ?2 WHERE id = ?3",
                      problem, nextAttempt ? stored::milliseconds(*nextAttempt) : 0, alert.id);
    if (!problem.empty() && alert.attempts == 0) {
        database_.execute("UPDATE runs SET message = ltrim(message || ' ' || ?) WHERE id = ?", problem,
                          alert.alert.object["run_id"].toInteger());
    }
}

void AlertStore::forget(Instant before) {
    // The last batch stays, so that the count goes on from it.
    database_.execute("DELETE FROM alerts WHERE next_attempt = 0 AND raised_at < ? AND batch < ?",
                      stored::milliseconds(before), lastBatch());
}

AlertBatch AlertStore::lastBatch() {
    return database_.integer("SELECT max(batch) FROM alerts");
}

std::vector<std::vector<Alert>> AlertStore::desktopBatches(AlertBatch batch, AlertBatch last) {
    std::vector<std::vector<Alert>> batches;
    const auto add = [&](const sqlite::Row& row) {
        if (std::exchange(batch, row.integer(4)) != row.integer(4)) {
            batches.emplace_back();
        }
        batches.back().push_back(alertFrom(row));
    };
    database_.forEachRow(
        "SELECT job, business_date, event, object, batch FROM alerts WHERE batch > ? AND batch <= ? AND "
        "for_desktop ORDER BY batch, id",
        add, batch, last);
    return batches;
}

std::string AlertStore::lastProblem(Instant since) {
    std::string problem;
    database_.forEachRow(
        "SELECT problem FROM alerts WHERE problem <> '' AND raised_at >= ? ORDER BY id DESC LIMIT 1",
        [&problem](const sqlite::Row& row) { problem = row.text(0); }, stored::milliseconds(since));
    return problem;
}

} // namespace batchdesk
