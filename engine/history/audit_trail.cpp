#include "engine/history/audit_trail.h"

#include "engine/history/stored_values.h"

namespace batchdesk {
namespace {

Signature signatureFrom(const sqlite::Row& row) {
    return {.user = row.text(0),
            .channel = stored::named<Channel>(channelNames, row.view(1)),
            .at = stored::instant(row.integer(2)),
            .note = row.text(3)};
}

} // namespace

AuditId AuditTrail::lastId() {
    return database_.integer("SELECT max(id) FROM audit");
}

void AuditTrail::add(const AuditEntry& entry) {
    const Signature& by = entry.signature;
    database_.execute("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?)", entry.day.job,
                      isoDate(entry.day.date), nameOf(entry.action), by.user, nameOf(by.channel),
                      stored::milliseconds(by.at), by.note, entry.run.value_or(0), entry.lines, entry.firstLine,
                      entry.text);
}

std::vector<AuditEntry> AuditTrail::entries(const std::string& job, DateRange dates, int64_t limit) {
    return select(job.empty() ? "?1 = ''" : "job = ?1", job, dates, limit);
}

std::vector<AuditEntry> AuditTrail::interventions(const std::string& job, DateRange dates) {
    return select("job = ?1 AND action IN ('force', 'replace', 'dismiss', 'undo')", job, dates, INT64_MAX);
}

std::vector<AuditEntry> AuditTrail::select(std::string_view condition, const std::string& job, DateRange dates,
                                           int64_t limit) {
    std::vector<AuditEntry> entries;
    const auto add = [&entries](const sqlite::Row& row) {
        AuditEntry& entry = entries.emplace_back();
        entry.signature = signatureFrom(row);
        entry.id = row.integer(4);
        entry.day = {.job = row.text(5), .date = stored::date(row.view(6))};
        entry.action = stored::named<AuditAction>(auditActionNames, row.view(7));
        entry.run = row.integer(8) != 0 ? std::optional(row.integer(8)) : std::nullopt;
        entry.lines = row.integer(9);
        entry.firstLine = row.integer(10);
        entry.text = row.text(11);
    };
    database_.forEachRow(concat("SELECT user, channel, at, note, id, job, business_date, action, run_id, lines, "
                                "first_line, text FROM audit WHERE ",
                                condition, " AND business_date BETWEEN ?2 AND ?3 ORDER BY id DESC LIMIT ?4"),
                         add, job, isoDate(dates.first), isoDate(dates.last), limit);
    return entries;
}

std::vector<std::string> AuditTrail::jobsSince(AuditId id) {
    std::vector<std::string> jobs;
    database_.forEachRow(
        "SELECT DISTINCT +job FROM audit NOT INDEXED WHERE id > ?",
        [&jobs](const sqlite::Row& row) { jobs.push_back(row.text(0)); }, id);
    return jobs;
}

void AuditTrail::requestStop(const std::string& job, std::optional<Date> date, const Signature& signature) {
    database_.execute("INSERT INTO stop_requests VALUES (NULL, ?, ?, ?, ?, ?, ?)", job, date ? isoDate(*date) : "",
                      stored::milliseconds(signature.at), signature.user, nameOf(signature.channel), signature.note);
}

StopRequestId AuditTrail::lastStopRequest() {
    return database_.integer("SELECT max(id) FROM stop_requests");
}

std::optional<Signature> AuditTrail::stopRequest(const JobDate& day, StopRequestId after) {
    std::optional<Signature> signature;
    database_.forEachRow(
        "SELECT user, channel, requested_at, note FROM stop_requests "
        "WHERE id > ? AND job = ? AND business_date IN ('', ?) ORDER BY id LIMIT 1",
        [&signature](const sqlite::Row& row) { signature = signatureFrom(row); }, after, day.job, isoDate(day.date));
    return signature;
}

} // namespace batchdesk
