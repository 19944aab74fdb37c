#pragma once

#include "engine/scheduler/inbox.h"

namespace batchdesk {

/// For a step of a run that began when `settled` was all there was: waits until the date's files that have come or
/// changed since are at rest too. Throws WasStopped, and Fault after an hour.
void awaitLateComers(const Job& job, const Path& root, Date date, Delivery& settled, const StopFlag& stop);

} // namespace batchdesk
