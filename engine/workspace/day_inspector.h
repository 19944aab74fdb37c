#pragma once

#include "engine/workspace/day_fixes.h"
#include "engine/workspace/decide.h"

namespace batchdesk {

/// Finds out from history and the disk how one day of a job stands.
class DayInspector {
public:
    /// What to do about an input whose times have changed, so that only its content can tell whether it has.
    enum class Doubt : uint8_t { ReadIt, TakeAsSame };

    DayInspector(const Path& root, History& history, const Job& job, Date date, Doubt doubt = Doubt::ReadIt)
        : root_(root),
          history_(history),
          job_(job),
          day_{.job = job.name, .date = date},
          doubt_(doubt),
          fixes_(history, job, date) {}

    DayFacts facts(const std::optional<Run>& lastRun);

    /// The name of the step's input, where it now is: a run of the date may have moved it.
    [[nodiscard]] std::string inputOf(const Step& step) const;
    /// Where a run of the date has moved `file`, which `path` names for `step`, unless another has taken its place.
    [[nodiscard]] std::optional<std::string> movedTo(const PathTemplate& path, const std::string& file,
                                                     const Step& step) const;
    /// 0 if it is absent.
    [[nodiscard]] uint64_t sizeOf(const std::string& file) const { return sizeOfFile(root_, file); }

    /// A sentence if the day has no input for the step, and nothing if it has. Throws Fault if there is no telling.
    std::optional<std::string> whyNoInput(const Step& step);

    struct StepFixes {
        /// Those that belong to the step's input as it is now.
        std::optional<FixedInput> current{};
        std::vector<LapsedFixes> lapsing{};
    };
    /// Throws Fault if the input has fixes, is there, and cannot be read.
    StepFixes fixesOf(const Step& step);

    struct FixOutlook {
        bool hasFixes = false;
        /// The latest run whose lines have been fixed.
        RunId fixedRun = 0;
        std::vector<LapsedFixes> lapsing{};
    };
    /// The same for all steps, before any of them has run.
    FixOutlook fixOutlook(const DayFacts& facts);

    /// Nothing if it would take a read that `doubt` rules out. Throws Fault.
    std::optional<std::string> fingerprintOf(const std::string& file);

private:
    InputFact inspectInput(const Step& step, const PathTemplate& path, const std::vector<Load>& loads,
                           const std::optional<Run>& lastRun);
    InputStanding compare(const InputFact& input, const Load& load);
    OutputFact inspectOutput(const PathTemplate& path, const Scope& scope);
    [[nodiscard]] bool hasNewFixes(const Step& step, const std::vector<Load>& loads) const;
    /// What the step last loaded, or null.
    [[nodiscard]] const Load* lastLoad(const Step& step, const std::vector<Load>& loads) const;
    std::optional<Date> otherDateLoadedFrom(const std::string& file);
    void inspectNeeds(DayFacts& facts, const std::optional<Run>& lastRun) const;
    /// What another run could build on, and what it would disturb.
    void inspectRerun(DayFacts& facts, const Run& lastRun, const std::vector<Load>& loads) const;
    /// How many of the steps of an unfinished run completed, and would do the same again.
    [[nodiscard]] size_t unchangedSteps(const Run& lastRun, const DayFacts& facts,
                                        const std::vector<Load>& loads) const;

    const Path& root_;
    History& history_;
    const Job& job_;
    JobDate day_;
    Doubt doubt_;
    DayFixes fixes_;
};

} // namespace batchdesk
