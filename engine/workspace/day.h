#pragma once

#include "engine/workspace/day_fixes.h"

namespace batchdesk {

struct WrittenTable {
    std::string name;
    TargetPlan::Replaces replaces;

    bool operator==(const WrittenTable&) const = default;
};

/// How one business date of a job stands.
struct Day {
    Date date;
    DayState state = DayState::Pending;
    /// The last run that was not a dry run.
    std::optional<Run> lastRun{};
    /// What there is to say beyond the last run, such as which input has changed; often empty.
    std::string note{};
    /// It has not run for want of its file, and the file is now there.
    bool isReadyToRun = false;
    bool isDayOff = false;
    /// Its job's schedule or calendar wanted it done by now, and it has not begun for want of a run, a file or a job.
    bool isOverdue = false;
    /// Its schedule is still going to run it.
    bool isPlanned = false;
    std::optional<Instant> plannedAt{};
    /// Why a scheduler has left it alone although it was due; nearly always empty.
    std::string whyNotStarted{};
    /// Only while it has not begun.
    std::optional<Instant> deadline{};
    /// It is processed, and its fixes are no longer those that it was processed with.
    bool hasNewFixes = false;
    /// It has changed or has new fixes, and only force would run it.
    bool needsForce = false;
    /// Its inputs have fixes, as they are now.
    bool hasFixes = false;
    /// Some of them were made after its last run.
    bool wasFixedSinceRun = false;
    /// A plain run would carry on from part of the way.
    bool canResume = false;
    bool isRepeatable = false;
    /// A run does tasks or makes requests.
    bool hasOtherEffects = false;
    /// The SQL and command steps that have completed, and that a plain run, if it goes ahead, would do again.
    std::vector<std::string> repeatedTasks{};
    /// The jobs that it needs and that have not processed the date.
    std::vector<std::string> awaitedJobs{};
    std::vector<WrittenTable> tables{};
    std::vector<std::string> inputs{};
    std::vector<std::string> absentInputs{};
    std::vector<std::string> changedInputs{};
    /// Those of the job's outputs for this date that exist, which force would replace.
    std::vector<std::string> outputs{};
    /// What the next run will lose, as the file has changed.
    std::vector<LapsedFixes> lapsingFixes{};
};

/// `days` are oldest first. Null if it is not among them.
const Day* findDay(std::span<const Day> days, Date date);

enum class NextStep : uint8_t { Nothing, Run, Resume, FixLines, RunWithFixes, Force };

/// What the day needs from an operator.
NextStep nextStepOf(const Day& day, Date today);

/// Which dates of a range to run. Each takes in the one before it, and only the last needs force.
enum class RunScope : uint8_t { NotDone, AlsoFailed, All };

/// A date that could only be found missing is left out if it has been already, or is not over by `today`.
bool isInScope(const Day& day, RunScope scope, Date today);

} // namespace batchdesk
