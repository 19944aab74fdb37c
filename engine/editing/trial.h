#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// What came of running a step outside any run. Nothing is written, and history does not hear of it.
struct Trial {
    /// Of the rows.
    Schema schema{};
    /// The first ones, as printable text. A null is empty.
    std::vector<std::vector<std::string>> rows{};
    int64_t rowCount = 0;
    /// The first ones.
    std::vector<SkippedRecord> skips{};
    Counts counts{};
    /// Whether it got to the end of its input.
    bool isWhole = true;
    std::vector<std::string> notes{};
    /// Why it failed, or why a run would.
    std::string problem{};
};

/// Where a trial takes place. All that it refers to outlives the trial.
struct TrialGround {
    const Path& root;
    JobDate day;
    std::vector<std::string> files;
    const StopFlag& stop;
};

/// A dry run of the whole step, which gives no rows.
Trial tryWhole(const Step& step, const TrialGround& ground);

/// The rows that the step's first records give its one writer or, if it has none, would give one. It opens no writer,
/// and reads from no server. The step has no processor that calls out.
Trial tryFirstRecords(ChunkPlan plan, const TrialGround& ground, size_t mostRows);

constexpr size_t triedRecords = 10'000;

} // namespace batchdesk
