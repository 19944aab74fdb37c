#pragma once

#include "engine/pipeline/run.h"

#include <QJsonObject>

namespace batchdesk {

/// As the command line prints it and a hook reads it.
QJsonObject toJson(const Run& run);

/// History stores this too.
QJsonObject toJson(const Params& params);

QJsonObject withCounts(QJsonObject object, const Counts& counts);

} // namespace batchdesk
