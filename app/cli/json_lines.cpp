#include "app/cli/json_lines.h"

#include "engine/data/qt_date.h"
#include "engine/workspace/run_text.h"

#include <QJsonDocument>

#include <iostream>

namespace batchdesk::cli {
namespace {

QJsonValue text(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

QJsonValue number(int64_t value) {
    return qint64{value};
}

QJsonValue textOrNull(std::string_view utf8) {
    return utf8.empty() ? QJsonValue::Null : text(utf8);
}

std::string messageOf(const Day& day) {
    if (!day.whyNotStarted.empty()) {
        return day.whyNotStarted;
    }
    return day.note.empty() && day.lastRun ? day.lastRun->message : day.note;
}

QJsonValue runId(std::optional<RunId> id) {
    return id ? number(*id) : QJsonValue::Null;
}

} // namespace

QJsonObject toJson(const std::string& job, const Day& day) {
    const Run last = day.lastRun.value_or(Run{});
    return withCounts({{"job", text(job)},
                       {"date", text(isoDate(day.date))},
                       {"state", text(nameOf(day.state))},
                       {"run_id", runId(last.id)},
                       {"status", day.lastRun ? text(nameOf(last.status)) : QJsonValue::Null},
                       {"errors", number(last.errors())},
                       {"day_off", day.isDayOff},
                       {"new_fixes", day.hasNewFixes},
                       {"message", text(messageOf(day))}},
                      last.counts());
}

QJsonObject toJson(const SkippedLine& line) {
    const SkippedRecord& record = line.record;
    const std::optional<std::string> replacement = line.fix.value_or(Fix{}).replacement;
    return {{"step", text(record.step)},
            {"file", text(record.file)},
            {"line", number(record.line)},
            {"record", number(record.before + 1)},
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
