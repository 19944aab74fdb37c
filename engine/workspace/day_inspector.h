#pragma once

#include "engine/workspace/day_fixes.h"
#include "engine/workspace/day_inputs.h"
#include "engine/workspace/decide.h"

namespace batchdesk {

/// Finds out from history and the disk how one day of a job stands.
class DayInspector {
public:
    using Doubt = DayInputs::Doubt;

    DayInspector(const Path& root, History& history, const Job& job, Date date, Doubt doubt = Doubt::ReadIt)
        : root_(root),
          history_(history),
          job_(job),
          day_{.job = job.name, .date = date},
          inputs_(root, history, job, date, doubt),
          fixes_(history, job, date) {}

    DayFacts facts(const std::optional<Run>& lastRun);

    [[nodiscard]] DayInputs& inputs() { return inputs_; }

    struct StepFixes {
        /// Those that belong to the step's files as they are now, by where each file is.
        std::map<std::string, FixedInput> current{};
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

private:
    OutputFact inspectOutput(const PathTemplate& path, const Scope& scope);
    [[nodiscard]] bool hasNewFixes(const Step& step, const std::vector<Load>& loads) const;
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
    DayInputs inputs_;
    DayFixes fixes_;
};

} // namespace batchdesk
