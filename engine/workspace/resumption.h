#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"

namespace batchdesk {

struct Resumption {
    /// How many of the last run's steps need not be done again.
    size_t keptSteps = 0;
    /// A sentence if carrying on could give a wrong result, so that only force may run the date.
    std::string obstacle{};
};

/// The first `unchanged` steps of `lastRun` completed and would do the same again. This finds out whether what they
/// left for the others is still there: another date may have replaced it, or a clean-up removed it.
Resumption planResumption(const Job& job, const Run& lastRun, size_t unchanged, const Path& root, History& history);

/// A table that holds another date's rows by now, which a rerun of `lastRun` would replace; empty if there is none.
/// One that only passes rows to a later step does not count.
std::string overtakenTable(const Job& job, const Run& lastRun, History& history);

} // namespace batchdesk
