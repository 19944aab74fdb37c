#include "engine/pipeline/run_json.h"

#include "engine/data/format_value.h"
#include "engine/data/qt_date.h"

#include <QJsonArray>

#include <cmath>

namespace batchdesk {
namespace {

QJsonValue seconds(Seconds duration) {
    return std::round(duration.count() * 1e4) / 1e4;
}

QJsonValue idOrNull(std::optional<RunId> id) {
    return id ? QJsonValue(qint64{*id}) : QJsonValue::Null;
}

QJsonObject toJson(const StepRun& step) {
    QJsonArray notes;
    for (const std::string& note : step.notes) {
        notes.append(QString::fromStdString(note));
    }
    return withCounts({{"name", QString::fromStdString(step.name)},
                       {"status", QString::fromUtf8(nameOf(step.status))},
                       {"done_in_run", idOrNull(step.doneIn)},
                       {"seconds", seconds(step.duration)},
                       {"read_seconds", seconds(step.work.read)},
                       {"process_seconds", seconds(step.work.process)},
                       {"write_seconds", seconds(step.work.write)},
                       {"notes", notes},
                       {"message", QString::fromStdString(step.message)}},
                      step.counts);
}

} // namespace

QJsonObject toJson(const Params& params) {
    QJsonObject object;
    for (const auto& [name, value] : params) {
        object[QString::fromStdString(name)] = QString::fromStdString(value);
    }
    return object;
}

QJsonObject withCounts(QJsonObject object, const Counts& counts) {
    object["read"] = qint64{counts.read};
    object["written"] = qint64{counts.written};
    object["filtered"] = qint64{counts.filtered};
    object["skipped"] = qint64{counts.skipped};
    object["chunks"] = qint64{counts.chunks};
    object["retries"] = qint64{counts.retries};
    return object;
}

QJsonObject toJson(const Run& run) {
    QJsonArray steps;
    for (const StepRun& step : run.steps) {
        steps.append(toJson(step));
    }
    return withCounts({{"job", QString::fromStdString(run.day.job)},
                       {"date", QString::fromStdString(isoDate(run.day.date))},
                       {"run_id", idOrNull(run.id)},
                       {"resumes", idOrNull(run.isResumed() ? std::optional(run.firstAttempt) : std::nullopt)},
                       {"status", QString::fromUtf8(nameOf(run.status))},
                       {"state", QString::fromUtf8(nameOf(run.state))},
                       {"dry_run", run.dryRun},
                       {"forced", run.forced},
                       {"params", toJson(run.params)},
                       {"errors", qint64{run.errors()}},
                       {"started", QString::fromStdString(localTime(run.startedAt))},
                       {"seconds", seconds(run.duration)},
                       {"message", QString::fromStdString(run.message)},
                       {"steps", steps}},
                      run.counts());
}

} // namespace batchdesk
