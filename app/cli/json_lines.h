#pragma once

#include "engine/pipeline/run_json.h"
#include "engine/workspace/workspace.h"

#include <QJsonObject>

namespace batchdesk::cli {

QJsonObject toJson(const std::string& job, const Day& day);
QJsonObject toJson(const SkippedLine& line);
QJsonObject toJson(const AuditEntry& entry);

/// One line on standard output.
void printJson(const QJsonObject& object);

} // namespace batchdesk::cli
