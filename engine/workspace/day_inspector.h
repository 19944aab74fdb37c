#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"
#include "engine/workspace/decide.h"

namespace batchdesk {

/// Finds out from history and the disk how one day of a job stands.
class DayInspector {
public:
    /// What to do about an input whose times have changed, so that only its content can tell whether it has.
    enum class Doubt : uint8_t { ReadIt, TakeAsSame };

    DayInspector(const Path& root, History& history, const Job& job, Date date, Doubt doubt = Doubt::ReadIt)
        : root_(root), history_(history), job_(job), day_{.job = job.name, .date = date}, doubt_(doubt) {}

    DayFacts facts(const std::optional<Run>& lastRun);

    /// A sentence if the day has no input for the step, and nothing if it has. Throws Fault if there is no telling.
    std::optional<std::string> whyNoInput(const Step& step);

private:
    InputFact inspectInput(const Step& step, const PathTemplate& path, const std::vector<Load>& loads,
                           const std::optional<Run>& lastRun);
    InputStanding compare(const InputFact& input, const Load& load);
    OutputFact inspectOutput(const PathTemplate& path);
    /// Nothing if it would take a read that `doubt_` rules out.
    std::optional<std::string> fingerprintOf(const std::string& file);
    std::optional<Date> otherDateLoadedFrom(const std::string& file);
    /// 0 if it is absent.
    [[nodiscard]] uint64_t sizeOf(const std::string& file) const;

    const Path& root_;
    History& history_;
    const Job& job_;
    JobDate day_;
    Doubt doubt_;
};

} // namespace batchdesk
