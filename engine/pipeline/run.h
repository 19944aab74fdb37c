#pragma once

// What a run is and how it can end: one vocabulary for the engine, history, the command line and the window.

#include "engine/options/path_template.h"
#include "engine/system/clock.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace batchdesk {

enum class RunStatus : uint8_t { Running, Success, CompletedWithErrors, NotRun, Stopped, Failed, Interrupted };
constexpr std::array<std::string_view, 7> runStatusNames = {
    "RUNNING", "SUCCESS", "COMPLETED_WITH_ERRORS", "NOT_RUN", "STOPPED", "FAILED", "INTERRUPTED"};

enum class DayState : uint8_t {
    Pending,
    Running,
    Done,
    DoneWithSkips,
    NotExpected,
    Missing,
    Changed,
    Stopped,
    Failed,
    Interrupted,
    Waiting,
    Late
};
constexpr std::array<std::string_view, 12> dayStateNames = {"pending",      "running",     "done",    "done_with_skips",
                                                            "not_expected", "missing",     "changed", "stopped",
                                                            "failed",       "interrupted", "waiting", "late"};

/// Once a step is Publishing, a crash no longer keeps its outputs from appearing. While it is Committing, only its
/// database knows.
enum class StepStatus : uint8_t {
    Running,
    Committing,
    Publishing,
    Completed,
    NoInput,
    NotExpected,
    Stopped,
    Failed,
    Interrupted
};
constexpr std::array<std::string_view, 9> stepStatusNames = {
    "RUNNING", "COMMITTING", "PUBLISHING", "COMPLETED", "NO_INPUT", "NOT_EXPECTED", "STOPPED", "FAILED", "INTERRUPTED"};

constexpr std::string_view nameOf(RunStatus status) {
    return runStatusNames.at(static_cast<size_t>(status));
}
constexpr std::string_view nameOf(DayState state) {
    return dayStateNames.at(static_cast<size_t>(state));
}
constexpr std::string_view nameOf(StepStatus status) {
    return stepStatusNames.at(static_cast<size_t>(status));
}

constexpr bool isProcessed(DayState state) {
    return state == DayState::Done || state == DayState::DoneWithSkips;
}

/// read = written + filtered + skipped
struct Counts {
    int64_t read = 0;
    int64_t written = 0;
    int64_t filtered = 0;
    int64_t skipped = 0;
    int64_t chunks = 0;
    int64_t retries = 0;

    Counts& operator+=(const Counts& other);
    bool operator==(const Counts&) const = default;
};

/// The time that all threads together spent on each kind of work, which can exceed the time that passed.
struct WorkTimes {
    Seconds read{};
    Seconds process{};
    Seconds write{};

    WorkTimes& operator+=(const WorkTimes& other);
};

using RunId = int64_t;

struct StepRun {
    /// In the job, from 0.
    size_t position = 0;
    std::string name;
    StepStatus status = StepStatus::Running;
    Counts counts{};
    Seconds duration{};
    WorkTimes work{};
    /// The share of the input that is done, from 0 to 1.
    double progress = 0;
    /// Why it did not complete.
    std::string message{};
    bool isOverSkipLimit = false;
    /// Of the last record that was written; 0 if none was.
    int64_t lastGoodLine = 0;
    /// How many rows of its table a failure would not take back, under `commit = "chunk"`.
    int64_t committed = 0;
    bool isTask = false;
    /// Step::definition at the time.
    std::string definition{};
    /// The earlier attempt that did it, if this run only kept its result. The figures are that attempt's.
    std::optional<RunId> doneIn{};

    /// What its reader settled from the input and passed over. Each is one line.
    std::vector<std::string> notes{};

    [[nodiscard]] int64_t recordsPerSecond() const;
    /// Nothing until there is enough progress to go by.
    [[nodiscard]] std::optional<Seconds> timeLeft() const;
};

/// A file's content, whatever its name and times.
struct InputVersion {
    std::string file;
    uint64_t size = 0;
    std::string fingerprint;
    /// While the file keeps this stamp it keeps this content. Empty if the file was too fresh to say so.
    std::string stamp;
};

/// Where a run stands among the dates that were asked for together.
struct RangePlace {
    /// From 1.
    int64_t position = 1;
    int64_t size = 1;
};

struct Run {
    /// Nothing for a request that started no work, which history does not keep.
    std::optional<RunId> id{};
    JobDate day;
    bool dryRun = false;
    bool forced = false;
    RangePlace range{};
    RunStatus status = RunStatus::Running;
    /// The state in which it left the day.
    DayState state = DayState::Running;
    Instant startedAt{};
    Seconds duration{};
    std::string message{};
    std::vector<StepRun> steps{};
    /// The run that it resumes or, if that was itself resumed, the first of them; else its own.
    RunId firstAttempt = 0;
    Instant firstStartedAt{};
    /// All that it ran with, and those of them that were given for it.
    Params params{};
    Params givenParams{};

    [[nodiscard]] bool isResumed() const { return id && firstAttempt != *id; }
    [[nodiscard]] Scope scope() const { return {.day = day, .runId = firstAttempt, .startedAt = firstStartedAt}; }
    /// The one that ended it: the first that did not complete, or else the last. A blank one if it has none.
    [[nodiscard]] StepRun decisiveStep() const;

    [[nodiscard]] Counts counts() const;
    [[nodiscard]] WorkTimes work() const;
    /// Over the time spent in its steps.
    [[nodiscard]] int64_t recordsPerSecond() const;
    /// Skipped records, plus one for a missing input or a failure.
    [[nodiscard]] int64_t errors() const;
    /// How it went, in the terms of a day's state. That differs from `state` for a run that left the day as it was.
    [[nodiscard]] DayState outcome() const;
    /// Whether it failed on a step's skip limit, so that fixing lines is the way on.
    [[nodiscard]] bool failedOnSkips() const { return decisiveStep().isOverSkipLimit; }
    /// Adds a sentence to the message.
    void note(std::string_view sentence);
};

} // namespace batchdesk
