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
    /// In each step: the run's skip on that line or, if there is none, the one that the line's fix was made for.
    std::vector<SkippedLine> onLine(int64_t number);

    // These need the file as the run read it. They throw UsageError, which says why, if it is not.
    std::unique_ptr<RecordForm> openForm(const SkippedLine& line);
    /// The record's own lines are left out.
    std::vector<NumberedLine> linesAround(const SkippedLine& line, int64_t reach, const StopFlag& stop = {});

private:
    friend class Fixer;

    /// What a step read in some run.
    struct Source {
        /// Null if the job no longer has it.
        const Step* step = nullptr;
        /// Without a fingerprint if the run did not get that far, and without an id if it has had no fixes.
        FixedInput input;
        int64_t lastGoodLine = 0;
    };

    Source& sourceOf(RunId run, const std::string& step);
    Source& sourceOf(const SkippedLine& line) { return sourceOf(runOf(line.id), line.record.step); }
    std::optional<SkipId> onLine(const StepRun& step, int64_t number);
    /// The same record, where other steps that read the file have skipped it too.
    std::vector<SkippedLine> twinsOf(const SkippedLine& original);
    /// Those of this run's that have had fixes.
    std::vector<Source*> fixedSources();
    /// Throws UsageError unless the file is as it was read.
    const Step& stepOfUnchanged(const SkippedLine& line);
    [[nodiscard]] std::string inputOf(const Step& step) const;

    const Path& root_;
    History& history_;
    Job job_;
    Run run_;
    /// By the fingerprint and the step's name in the job, so that the runs which read one content share an entry.
    std::map<std::pair<std::string, std::string>, Source> sources_;
    std::map<std::pair<RunId, std::string>, Source*> sourcesOfRuns_;
};

} // namespace batchdesk
