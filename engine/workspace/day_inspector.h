#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"
#include "engine/workspace/decide.h"

namespace batchdesk {

/// Finds out from history and the disk how one day of a job stands.
class DayInspector {
public:
    DayInspector(const Path& root, History& history, const Job& job, Date date)
        : root_(root), history_(history), job_(job), day_{.job = job.name, .date = date} {}

    DayFacts facts(const std::optional<Run>& lastRun);

    /// A sentence if the day has no input for the step, and nothing if it has. Throws Fault if there is no telling.
    std::optional<std::string> whyNoInput(const Step& step);

    /// Whether the job reads files with the date in their names, and they are all there.
    [[nodiscard]] bool inputsHaveArrived() const;

private:
    void compareInputs(DayFacts& facts);
    void lookAtOutputs(DayFacts& facts);
    InputStanding standingOf(const InputFileSpec& input, const std::set<std::string>& processed);
    std::string fingerprintOf(const std::string& file);
    [[nodiscard]] bool hasContent(const std::string& file) const;

    const Path& root_;
    History& history_;
    const Job& job_;
    JobDate day_;
};

} // namespace batchdesk
