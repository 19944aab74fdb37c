#pragma once

#include "engine/workspace/premises.h"

namespace batchdesk {

/// The right to run one job on one date. Dry runs have locks of their own, so that they never keep a real run out.
///
/// The system drops a lock when its process dies. A run that history calls running, but whose lock can be taken,
/// was therefore interrupted, and taking the lock puts its affairs in order. Null if somebody else holds it.
std::unique_ptr<os::FileLock> lockDay(const JobDate& day, bool dryRun, Seconds patience, const Premises& premises);

/// Whether any date of the job is running, or being dry run.
bool isRunning(const std::string& job, const Premises& premises);

/// Puts the affairs of those of `runs` in order that nobody is running any more.
void settleAbandoned(const std::vector<Run>& runs, const Premises& premises);

} // namespace batchdesk
