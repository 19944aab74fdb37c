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
    /// The last that a run of the date made of a file of that name; blank if there was none.
    Move move{};

    [[nodiscard]] const std::string& shown() const { return place.empty() ? name : place; }
    /// Whether a run that read `file` read this one, or one whose place it has taken.
    [[nodiscard]] bool wasReadAs(const std::string& file) const {
        return file == name || file == move.from || file == move.to;
    }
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

    /// False if each run of the date has files of its own.
    [[nodiscard]] bool readsAgainAfterMoves(const Step& step) const;

private:
    const Path& root_;
    History& history_;
    const Job& job_;
    JobDate day_;
};

} // namespace batchdesk
