#pragma once

#include "engine/workspace/decide.h"
#include "engine/workspace/input_finder.h"

namespace batchdesk {

/// How the input files of one day stand, beside what its steps have loaded.
class DayInputs {
public:
    /// What to do about an input whose times have changed, so that only its content can tell whether it has.
    enum class Doubt : uint8_t { ReadIt, TakeAsSame };

    /// All of these outlive it.
    DayInputs(const Path& root, History& history, const Job& job, Date date, Doubt doubt = Doubt::ReadIt)
        : root_(root),
          history_(history),
          job_(job),
          day_{.job = job.name, .date = date},
          doubt_(doubt),
          finder_(root, history, job, date) {}

    /// The files that the step would read, where they now are. If it has none, the name that it looks for. Throws
    /// Fault.
    std::vector<std::string> of(const Step& step);
    /// One for each of those, and one for each file of the last load that has gone. `loads` are the day's.
    std::vector<InputFact> inspect(const Step& step, const std::vector<Load>& loads, const std::optional<Run>& lastRun);
    /// A sentence if the day has no input for the step, and nothing if it has. Throws Fault if there is no telling.
    std::optional<std::string> whyNone(const Step& step);

    /// Those of the day's `loads` that the step made last.
    [[nodiscard]] std::vector<Load> lastLoads(const Step& step, const std::vector<Load>& loads) const;
    /// Where a run of the date has moved `file`, which `path` names for `step`, unless another has taken its place.
    [[nodiscard]] std::optional<std::string> movedTo(const PathTemplate& path, const std::string& file,
                                                     const Step& step) const;
    /// 0 if it is absent.
    [[nodiscard]] uint64_t sizeOf(const std::string& file) const { return sizeOfFile(root_, file); }
    /// Nothing if it would take a read that `doubt` rules out. Throws Fault.
    std::optional<std::string> fingerprintOf(const std::string& file);
    /// Throws Fault.
    bool hasContentOf(const std::string& file, const Load& load);

private:
    /// If there are none, one with no place.
    std::vector<FoundInput> picked(const Step& step);
    InputStanding compare(const Step& step, const FoundInput& input, const Load& load);
    void compareSeveral(const Step& step, std::span<const FoundInput> files, std::vector<Load> loads,
                        std::vector<InputFact>& facts);
    [[nodiscard]] InputFact factOf(const Step& step, const std::string& file) const;
    std::optional<Date> otherDateLoadedFrom(const InputFileSpec& spec, const std::string& file);
    /// Leaves out those that a run which has processed the date loaded as they now are.
    void dropProcessed(std::vector<FoundInput>& files);

    const Path& root_;
    History& history_;
    const Job& job_;
    JobDate day_;
    Doubt doubt_;
    InputFinder finder_;
    std::optional<std::map<uint64_t, std::map<std::string, Date>>> otherDatesBySize_;
};

} // namespace batchdesk
