#include "app/cli/json_lines.h"

#include "engine/workspace/run_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <iostream>

namespace batchdesk::cli {
namespace {

QJsonValue text(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

QJsonValue number(int64_t value) {
    return qint64{value};
}

QJsonValue seconds(Seconds duration) {
    return std::round(duration.count() * 1e4) / 1e4;
}

QJsonValue textOrNull(std::string_view utf8) {
    return utf8.empty() ? QJsonValue::Null : text(utf8);
}

QJsonValue runId(std::optional<RunId> id) {
    return id ? number(*id) : QJsonValue::Null;
}

QJsonObject withCounts(QJsonObject object, const Counts& counts) {
    object["read"] = number(counts.read);
    object["written"] = number(counts.written);
    object["filtered"] = number(counts.filtered);
    object["skipped"] = number(counts.skipped);
    object["chunks"] = number(counts.chunks);
    return object;
}

QJsonObject toJson(const StepRun& step) {
    return withCounts({{"name", text(step.name)},
                       {"status", text(nameOf(step.status))},
                       {"seconds", seconds(step.duration)},
                       {"read_seconds", seconds(step.work.read)},
                       {"process_seconds", seconds(step.work.process)},
                       {"write_seconds", seconds(step.work.write)},
                       {"message", text(step.message)}},
                      step.counts);
}

} // namespace

QJsonObject toJson(const Run& run) {
    QJsonArray steps;
    for (const StepRun& step : run.steps) {
        steps.append(toJson(step));
    }
    return withCounts({{"job", text(run.day.job)},
                       {"date", text(isoDate(run.day.date))},
                       {"run_id", runId(run.id)},
                       {"status", text(nameOf(run.status))},
                       {"state", text(nameOf(run.state))},
                       {"dry_run", run.dryRun},
                       {"forced", run.forced},
                       {"errors", number(run.errors())},
                       {"retries", 0}, // No reader or writer has a passing fault to retry.
                       {"started", text(localTime(run.startedAt))},
                       {"seconds", seconds(run.duration)},
                       {"message", text(run.message)},
                       {"steps", steps}},
                      run.counts());
}

QJsonObject toJson(const std::string& job, const Day& day) {
    const Run last = day.lastRun.value_or(Run{});
    return withCounts({{"job", text(job)},
                       {"date", text(isoDate(day.date))},
                       {"state", text(nameOf(day.state))},
                       {"run_id", runId(last.id)},
                       {"status", day.lastRun ? text(nameOf(last.status)) : QJsonValue::Null},
                       {"errors", number(last.errors())},
                       {"new_fixes", day.hasNewFixes},
                       {"message", text(day.note.empty() ? last.message : day.note)}},
                      last.counts());
}

QJsonObject toJson(const SkippedLine& line) {
    const SkippedRecord& record = line.record;
    const std::optional<std::string> replacement = line.fix.value_or(Fix{}).replacement;
    return {{"step", text(record.step)},
            {"file", text(record.file)},
            {"line", number(record.line)},
            {"column", textOrNull(record.reason.column)},
            {"reason", text(record.reason.text)},
            {"raw", text(record.raw)},
            {"fix", textOrNull(line.fix ? nameOf(*line.fix) : "")},
            {"fixed_text", textOrNull(replacement.value_or(""))}};
}

QJsonObject toJson(const AuditEntry& entry) {
    const Signature& by = entry.signature;
    return {{"job", text(entry.day.job)},
            {"date", text(isoDate(entry.day.date))},
            {"action", text(nameOf(entry.action))},
            {"user", textOrNull(by.user)},
            {"channel", text(nameOf(by.channel))},
            {"at", text(localTime(by.at))},
            {"note", text(by.note)},
            {"run_id", runId(entry.run)},
            {"lines", number(entry.lines)},
            {"line", entry.lines > 0 ? number(entry.firstLine) : QJsonValue::Null},
            {"text", textOrNull(entry.text)}};
}

void printJson(const QJsonObject& object) {
    std::cout << QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

} // namespace batchdesk::cli
