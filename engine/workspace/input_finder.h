#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"

namespace batchdesk {

/// One of a day's files.
struct FoundInput {
    /// Where it arrived.
    std::string name;
    /// Where it is to be read, which a run of the date may have moved it to.
    std::string place;
    /// Where a run of the date last moved a file of that name; empty if none has.
    std::string movedTo{};

    /// Whether a run that read `file` read this one, or one whose place it has taken.
    [[nodiscard]] bool wasReadAs(const std::string& file) const { return file == name || file == movedTo; }
};

/// Finds the files that a step's `path` stands for on one date, in the input folder and wherever they have been moved.
class InputFinder {
public:
    /// All of these outlive it.
    InputFinder(const Path& root, History& history, const Job& job, Date date)
        : root_(root), history_(history), job_(job), day_{.job = job.name, .date = date} {}

    /// In order, whatever `pick` says. Without a `*` there is exactly one, which may be absent. Throws Fault.
    [[nodiscard]] std::vector<FoundInput> all(const Step& step) const;

    /// Whether a file that is at `path` now, where `step` looks, belongs to this date although an earlier one has been
    /// moved away.
    [[nodiscard]] bool takesNewArrivals(const PathTemplate& path, const Step& step) const;

private:
    [[nodiscard]] bool readsAgainAfterMoves(const Step& step) const;

    const Path& root_;
    History& history_;
    const Job& job_;
    JobDate day_;
};

} // namespace batchdesk
