#include "engine/workspace/custody.h"

#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {

std::optional<std::string> Custody::whyKept(const std::string& file, Of jobs) {
    loadOtherJobs();
    const auto hasNotRead = [&](const Job& job) { return isInputOf(job, file) && !wasReadBy(job.name, file); };
    if ((jobs == Of::AnyJob && hasNotRead(job_)) || std::ranges::any_of(otherJobs_, hasNotRead)) {
        return phrase("%1 is an input that no step has read as it now is", file);
    }
    // There is no telling what a broken job reads, so only a file that history knows may go.
    const auto isKnown = [&] {
        return premises_.history.lastPublisher(file) || sinceMovedTo(file) ||
               std::ranges::any_of(premises_.jobs.names(),
                                   [&](const std::string& job) { return wasReadBy(job, file); }) ||
               wasReadBy(job_.name, file);
    };
    if (!brokenJobs_.empty() && !isKnown()) {
        return phrase("%1 may be an unread input of jobs/%2.toml, which has a mistake", file, brokenJobs_.front());
    }
    return std::nullopt;
}

bool Custody::isInputOf(const Job& job, const std::string& file) const {
    const Path& root = premises_.folders.root;
    return std::ranges::any_of(job.steps, [&](const Step& step) {
        return step.input() != nullptr && !job.makesInputOf(step, run_.day.date) &&
               step.input()->path.matches(locate(root, file), root, job.name);
    });
}

bool Custody::wasReadBy(const std::string& job, const std::string& file) {
    const Path& root = premises_.folders.root;
    // Another date's file may have had the same content.
    return std::ranges::any_of(premises_.history.filesLoadedWith(job, inputs_.fingerprintOf(file).value_or("")),
                               [&](const std::string& loaded) {
                                   std::error_code absent;
                                   return std::filesystem::equivalent(locateIfPossible(root, loaded),
                                                                      locate(root, file), absent);
                               });
}

void Custody::noteMove(const std::string& from, const std::string& to) {
    premises_.history.noteMove(run_.day, from, to, premises_.environment.clock());
}

std::optional<std::string> Custody::movedTo(const PathTemplate& file, const std::string& step) {
    const std::string name = file.expand(run_.scope());
    const auto user = std::ranges::find(job_.steps, step, &Step::name);
    if (job_.repeatable) {
        // Each of its runs has a file of its own.
        return run_.isResumed() && inputs_.sizeOf(name) == 0 ? premises_.history.whereMoved(run_.day, name)
                                                             : std::nullopt;
    }
    return inputs_.movedTo(file, name, *user);
}

std::optional<Seconds> Custody::sinceMovedTo(const std::string& file) {
    const std::optional<Instant> moved = premises_.history.whenMovedTo(file);
    return moved ? std::optional<Seconds>(premises_.environment.clock() - *moved) : std::nullopt;
}

void Custody::loadOtherJobs() {
    for (const std::string& name :
         std::exchange(hasLoadedOthers_, true) ? std::vector<std::string>() : premises_.jobs.names()) {
        try {
            if (name != job_.name) {
                otherJobs_.push_back(premises_.jobs.load(name));
            }
        } catch (const UsageError&) {
            brokenJobs_.push_back(name);
        }
    }
}

} // namespace batchdesk
