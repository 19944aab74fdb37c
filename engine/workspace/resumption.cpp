#include "engine/workspace/resumption.h"

#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

using Replaces = TargetPlan::Replaces;

/// Clean-up steps are left out.
Uses usesOf(std::span<const Step> steps) {
    Uses uses;
    for (const Step& step : steps) {
        uses += step.always ? Uses{} : step.uses();
    }
    return uses;
}

bool wasWrittenByAnotherDate(const Run& run, const StepRun& step, History& history) {
    return history.wasDoneForAnotherDate(run.day, step.name, step.doneIn.value_or(run.id.value_or(0)));
}

class Planner {
public:
    Planner(const Job& job, const Run& lastRun, const Path& root, History& history)
        : job_(job), run_(lastRun), root_(root), history_(history) {
        for (const StepRun& done : lastRun.steps) {
            if (const auto step = std::ranges::find(job.steps, done.name, &Step::name);
                step != job.steps.end() && done.position > lastRun.decisiveStep().position) {
                cleanUp_ += step->uses();
                wasCleanedUp_ = true;
            }
        }
    }

    Resumption plan(size_t kept) {
        for (size_t position = kept; position-- > 0;) {
            const Uses remaining = usesOf(std::span(job_.steps).subspan(kept));
            const Step& step = job_.steps[position];
            const std::optional<Loss> loss = lossOf(step, remaining);
            const std::span<const Step> between = std::span(job_.steps).first(kept).subspan(position + 1);
            const auto task = std::ranges::find_if(between, &Step::isUnsafeToRepeat);
            if (loss && (!loss->canBeMadeAgain || task != between.end())) {
                return {.obstacle = phrase("The run cannot be resumed, as %1, and the remaining steps may need what "
                                           "step \"%2\" left there.%3",
                                           loss->what, step.name,
                                           loss->canBeMadeAgain
                                               ? phrase(" Making it again would repeat step \"%1\".", task->name)
                                               : "")};
            }
            if (loss || mustFetchAgain(position, kept)) {
                kept = position;
            }
        }
        return {.keptSteps = kept, .obstacle = doubtAboutAppending(kept)};
    }

private:
    struct Loss {
        std::string what;
        /// False if that could replace another date's result, and not only something that passes between steps.
        bool canBeMadeAgain = true;
    };

    /// Appended rows cannot be taken back, so a step that runs again must know which of them the table has.
    [[nodiscard]] std::string doubtAboutAppending(size_t kept) const {
        for (const Step& step : std::span(job_.steps).subspan(kept)) {
            const TargetPlan* target = step.always ? nullptr : step.target();
            if (target == nullptr || target->replaces != Replaces::Nothing) {
                continue;
            }
            const bool isNew = std::ranges::count(run_.steps, step.name, &StepRun::name) == 0;
            const auto castsDoubt = [&](const StepRun& done) {
                const bool hasWritten = !done.isTask && (done.committed > 0 || done.status == StepStatus::Completed);
                const bool mayBeRenamed = isNew && std::ranges::count(job_.steps, done.name, &Step::name) == 0;
                return hasWritten &&
                       (mayBeRenamed || (done.name == step.name && cleanUp_.namesTable(target->table(run_.scope()))));
            };
            if (std::ranges::any_of(run_.steps, castsDoubt)) {
                return phrase("The run cannot be resumed, as there is no telling which of its rows %1 has: a step has "
                              "been renamed, or a clean-up has changed the table. Remove any that remain.",
                              target->name(run_.scope()));
            }
        }
        return {};
    }

    [[nodiscard]] std::optional<Loss> lossOf(const Step& step, const Uses& remaining) const {
        for (const PathTemplate& file : step.filesMade()) {
            if (std::optional<Loss> loss = lossOf(file, remaining)) {
                return loss;
            }
        }
        const TargetPlan* target = step.target();
        const std::string table = target != nullptr ? target->table(run_.scope()) : "";
        const bool isNamed = remaining.namesTable(table);
        if (target == nullptr || !(isNamed || remaining.anything)) {
            return std::nullopt;
        }
        if (target->replaces == Replaces::Everything &&
            wasWrittenByAnotherDate(run_, run_.steps[static_cast<size_t>(&step - job_.steps.data())], history_)) {
            return Loss{.what = phrase("%1 now holds another date's rows", target->name(run_.scope())),
                        .canBeMadeAgain = isNamed};
        }
        return cleanUp_.namesTable(table)
                   ? std::optional(Loss{.what = phrase("a clean-up step has changed %1", target->name(run_.scope()))})
                   : std::nullopt;
    }

    [[nodiscard]] std::optional<Loss> lossOf(const PathTemplate& path, const Uses& remaining) const {
        const bool isNamed = std::ranges::any_of(remaining.files, [&](const PathTemplate& used) {
            return normalPath(used, run_.day) == normalPath(path, run_.day);
        });
        const std::string file = path.expand(run_.scope());
        if (!isThere(file)) {
            return isNamed || (remaining.anything && wasCleanedUp_)
                       ? std::optional(Loss{.what = phrase("%1 is gone", file)})
                       : std::nullopt;
        }
        const std::optional<Publisher> last =
            isNamed || remaining.anything ? history_.lastPublisher(file) : std::nullopt;
        return last && last->day != run_.day
                   ? std::optional(
                         Loss{.what = phrase("%1 now holds another run's result", file), .canBeMadeAgain = isNamed})
                   : std::nullopt;
    }

    /// Whether the step is a command, and the last that could have brought a file which a remaining step lacks.
    [[nodiscard]] bool mustFetchAgain(size_t position, size_t kept) const {
        return job_.steps[position].uses().anything &&
               std::ranges::any_of(std::span(job_.steps).subspan(kept), [&](const Step& step) {
                   return job_.providerOfInput(step, run_.day.date) == position &&
                          !isThere(step.input()->path.expand(run_.scope()));
               });
    }

    /// Or where the date's own runs have moved it.
    [[nodiscard]] bool isThere(const std::string& file) const {
        return sizeOfFile(root_, file) > 0 ||
               (!wasCleanedUp_ && sizeOfFile(root_, history_.whereMoved(run_.day, file).value_or(file)) > 0);
    }

    const Job& job_;
    const Run& run_;
    const Path& root_;
    History& history_;
    /// Of the steps that ran after the one that ended the run.
    Uses cleanUp_;
    bool wasCleanedUp_ = false;
};

} // namespace

Resumption planResumption(const Job& job, const Run& lastRun, size_t unchanged, const Path& root, History& history) {
    return Planner(job, lastRun, root, history).plan(unchanged);
}

std::string overtakenTable(const Job& job, const Run& lastRun, History& history) {
    for (const StepRun& done : lastRun.steps) {
        const auto step = std::ranges::find(job.steps, done.name, &Step::name);
        const TargetPlan* target = step != job.steps.end() ? step->target() : nullptr;
        if (target != nullptr && (target->replaces == Replaces::Everything || target->replaces == Replaces::SameKeys) &&
            !usesOf({step + 1, job.steps.end()}).namesTable(target->table(lastRun.scope())) &&
            wasWrittenByAnotherDate(lastRun, done, history)) {
            return target->name(lastRun.scope());
        }
    }
    return {};
}

} // namespace batchdesk
