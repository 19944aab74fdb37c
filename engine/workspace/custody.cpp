#include "engine/workspace/custody.h"

#include <algorithm>

namespace batchdesk {

bool Custody::isOthersUnreadInput(const std::string& file) {
    return std::ranges::any_of(otherJobs(), [&](const Job& other) { return isUnreadBy(other, file); });
}

bool Custody::isUnreadBy(const Job& job, const std::string& file) {
    const Path& root = premises_.folders.root;
    const Path place = locate(root, file);
    const auto readsIt = [&](const Step& step) {
        return step.input() != nullptr && !job.makesInputOf(step, day_.date) &&
               step.input()->path.matches(place, root, job.name);
    };
    if (std::ranges::none_of(job.steps, readsIt)) {
        return false;
    }
    // Another date's file may have had the same content.
    return std::ranges::none_of(
        premises_.history.filesLoadedWith(job.name, inspector_.fingerprintOf(file).value_or("")),
        [&](const std::string& loaded) {
            std::error_code absent;
            return std::filesystem::equivalent(locateIfPossible(root, loaded), place, absent);
        });
}

std::optional<std::string> Custody::movedTo(const std::string& from) {
    const std::optional<std::string> to = premises_.history.whereMoved(day_, from);
    const bool isReadThere = std::ranges::any_of(
        job_.steps, [&](const Step& step) { return step.input() != nullptr && inspector_.inputOf(step) == to; });
    const bool isOwnDestination = std::ranges::any_of(job_.steps, [&](const Step& step) {
        return step.input() != nullptr && step.input()->path.expand({.day = day_}) == to;
    });
    return (isReadThere && !isOwnDestination) || !pathExists(locate(premises_.folders.root, from)) ? to : std::nullopt;
}

const std::vector<Job>& Custody::otherJobs() {
    if (!otherJobs_) {
        otherJobs_.emplace();
        for (const std::string& name : premises_.jobs.names()) {
            try {
                if (name != job_.name) {
                    otherJobs_->push_back(premises_.jobs.load(name));
                }
            } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): one broken job does not stop the others.
            }
        }
    }
    return *otherJobs_;
}

} // namespace batchdesk
