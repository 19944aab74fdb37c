#pragma once

#include "engine/system/path.h"

namespace batchdesk::test {

constexpr int largeJobs = 50;
constexpr int64_t largeSkips = 1'000'000;

/// Makes, by real runs, 50 jobs with three years of history each. The job named `dirty` has skipped a million lines
/// of yesterday's file, and the one named `large` has yesterday's 20 million lines waiting, for four steps to read.
void makeLargeWorkspace(const Path& root);

} // namespace batchdesk::test
