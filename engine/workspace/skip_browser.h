#pragma once

#include "engine/workspace/day_fixes.h"

namespace batchdesk {

struct SkippedLine {
    SkipId id = 0;
    SkippedRecord record;
    /// One made since the record was skipped.
    std::optional<Fix> fix{};
    /// No good record came after it, which is where a file has its total.
    bool isAtEnd = false;
};

struct SkipQuery {
    /// In place of the run's skips: those of any run that the fixes of its inputs were made for.
    bool onlyFixed = false;
    std::optional<SkipKind> kind{};
    std::string words{};
    SkipOrder order = SkipOrder::Line;
    bool descending = false;

    bool operator==(const SkipQuery&) const = default;
};

struct NumberedLine {
    int64_t number = 0;
    std::string text;
};

/// The lines that one run skipped, with their fixes. It is for one piece of work, and must not outlive its Workspace.
class SkipBrowser {
public:
    SkipBrowser(const Path& root, History& history, Job job, Run run)
        : root_(root), history_(history), job_(std::move(job)), run_(std::move(run)) {}

    [[nodiscard]] const Run& run() const { return run_; }
    /// Whether one step has skipped lines of more than one file.
    bool hasSeveralFiles() {
        return std::ranges::any_of(run_.steps, [this](const StepRun& step) { return skipsByFile(step).size() > 1; });
    }
    int64_t count() { return history_.skips().count(run_.id.value_or(0)); }
    /// Largest first.
    std::vector<SkipGroup> groups() { return history_.skips().groups(run_.id.value_or(0)); }
    /// How many of each group have been fixed since. With many skips this takes a while.
    std::vector<SkipGroup> fixedGroups();
    /// All the fixes that the run's inputs have, whether it had them or not.
    int64_t fixCount();

    void readAhead() { history_.skips().readAhead(run_.id.value_or(0)); }
    /// It gives up, with any result, if `stop` is raised.
    std::vector<SkipId> find(const SkipQuery& query, const StopFlag& stop = {});
    SkippedLine line(SkipId id);
    /// In each step and file: the run's skips that start on that line, and those that the line's other fixes were made
    /// for.
    std::vector<SkippedLine> onLine(int64_t number);

    // These need the file as the run read it. They throw UsageError, which says why, if it is not.
    std::unique_ptr<RecordForm> openForm(const SkippedLine& line);
    /// The record's own lines are left out.
    std::vector<NumberedLine> linesAround(const SkippedLine& line, int64_t reach, const StopFlag& stop = {});

private:
    friend class Fixer;

    /// A file that a step read in some run.
    struct Source {
        /// Null if the job no longer has it.
        const Step* step = nullptr;
        /// Without a fingerprint if the run did not get that far, and without an id if it has had no fixes.
        FixedInput input;
        int64_t lastGoodLine = 0;
    };

    struct OpenInput {
        const Step* step;
        /// All of the step's, and that of the line.
        std::vector<std::string> files;
        std::string file;
    };

    Source& sourceOf(RunId run, const std::string& step, const std::string& file);
    Source& sourceOf(const SkippedLine& line) { return sourceOf(runOf(line.id), line.record.step, line.record.file); }
    Source& sourceOf(const Load& load) { return sourceOf(load.run, load.step, load.file); }
    const std::vector<Load>& loadsOf(RunId run);
    /// With `before`, only the record that has so many before it.
    std::vector<SkippedLine> onLine(const StepRun& step, const std::string& file, int64_t number,
                                    std::optional<int64_t> before);
    const std::vector<FileSkips>& skipsByFile(const StepRun& step);
    /// The same record, where other steps that read the file have skipped it too.
    std::vector<SkippedLine> twinsOf(const SkippedLine& original);
    /// Those of this run's that have had fixes.
    std::vector<Source*> fixedSources();
    /// Throws UsageError unless the file is as it was read.
    OpenInput unchangedInputOf(const SkippedLine& line);

    const Path& root_;
    History& history_;
    Job job_;
    Run run_;
    /// By the fingerprint and the step's name in the job, so that the runs which read one content share an entry.
    std::map<std::pair<std::string, std::string>, Source> sources_;
    std::map<std::tuple<RunId, std::string, std::string>, Source*> sourcesOfRuns_;
    std::map<RunId, std::vector<Load>> loads_;
    std::map<std::string, std::vector<FileSkips>> skipsByFile_;
};

} // namespace batchdesk
