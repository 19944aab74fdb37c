#include "engine/workspace/announcer.h"

#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/system/wait_for_lock.h"
#include "engine/workspace/settings.h"

namespace batchdesk {
namespace {

/// How long an alert waits for the next of a backfill, if nobody says that the backfill is over.
constexpr std::chrono::minutes longestHold{15};
/// If its sender has not said by then how it went, it has crashed or cannot write.
constexpr std::chrono::minutes longestSending{5};
constexpr std::chrono::days keptFor{7};

/// A minute at first, then twice as long each time, up to an hour; and nothing after two days.
std::optional<Instant> nextAttemptOf(const QueuedAlert& alert, Instant now) {
    const std::chrono::minutes wait(std::min<int64_t>(int64_t{1} << std::min<int64_t>(alert.attempts, 6), 60));
    return now - alert.raisedAt < std::chrono::days(2) ? std::optional(now + wait) : std::nullopt;
}

Scope scopeOf(const Alert& alert) {
    return {.day = alert.day, .runId = alert.object["run_id"].toInteger()};
}

} // namespace

struct Announcer::Subscriber {
    const Destination* destination = nullptr;
    std::set<Event> events{};
};

struct Announcer::Attempt {
    QueuedAlert queued;
    std::vector<std::string> problems{};
    bool isWorthAnother = false;
};

bool Announcer::hasListeners() const {
    std::error_code absent;
    return premises_.environment.channel == Channel::Scheduler ||
           std::ranges::any_of(audience_.hooks, isOfState, &Hook::event) ||
           std::filesystem::exists(premises_.folders.root / Settings::fileName, absent);
}

bool Announcer::raise(const Run& run, DayState state) {
    if (run.dryRun) {
        return false;
    }
    if (!hasListeners()) {
        premises_.history.alerts().outdateAnnounced(run.day, state);
        return false;
    }
    return queueIf([&](AlertStore& alerts) { return alerts.noteAnnounced(run.day, state); }, run, eventOf(state));
}

bool Announcer::raiseNotStarted(const Run& run) {
    return queueIf([&run](AlertStore& alerts) { return alerts.noteNotStarted(run.day, run.message); }, run,
                   Event::Failed);
}

bool Announcer::queueIf(const std::function<bool(AlertStore&)>& isNews, const Run& run, std::optional<Event> event) {
    bool isQueued = false;
    premises_.history.transaction([&] {
        if (AlertStore alerts = premises_.history.alerts(); isNews(alerts) && event) {
            queue(Alert::of(run, *event));
            isQueued = true;
        }
    });
    return isQueued;
}

void Announcer::queue(const Alert& alert) {
    const Instant now = premises_.environment.clock();
    // Whoever started it from the window sees there how it went.
    premises_.history.alerts().add(alert, now, now + longestHold, premises_.environment.channel != Channel::Window);
}

std::vector<std::string> Announcer::deliver() {
    History& history = premises_.history;
    AlertStore alerts = history.alerts();
    if (!alerts.hasUnsent(audience_.job)) {
        return {};
    }
    createFolders(premises_.folders.locks());
    const auto lock =
        waitForLock(premises_.folders.locks() / toPath(audience_.job + ".alerts"), std::chrono::minutes(1));
    const Instant now = premises_.environment.clock();
    std::vector<Attempt> attempts;
    for (QueuedAlert& queued :
         lock ? alerts.take(audience_.job, now, now + longestSending) : std::vector<QueuedAlert>()) {
        attempts.push_back({.queued = std::move(queued), .isWorthAnother = !audience_.isKnown});
    }
    if (attempts.empty()) {
        return {};
    }
    std::vector<std::string> problems;
    Settings settings;
    try {
        settings = Settings::load(premises_.folders.root);
    } catch (const UsageError& error) {
        problems.push_back(phrase("An alert may not have been sent. %1", secrets::concealMistake(error.what())));
        for (Attempt& attempt : attempts) {
            attempt = {.queued = attempt.queued, .problems = problems, .isWorthAnother = true};
        }
    }
    std::map<std::string, Subscriber> subscribers;
    const auto subscribe = [&subscribers](std::span<const Destination> destinations, const std::set<Event>& events) {
        for (const Destination& destination : destinations) {
            subscribers[destination.key()].destination = &destination;
            subscribers[destination.key()].events.insert(events.begin(), events.end());
        }
    };
    subscribe(settings.destinations, settings.events);
    for (const Hook& hook : audience_.hooks) {
        subscribe(hook.destinations, {hook.event});
    }
    for (const auto& [key, subscriber] : subscribers) {
        problems.push_back(serve(subscriber, attempts, settings));
    }
    history.transaction([&] {
        for (const Attempt& attempt : attempts) {
            alerts.noteAttempt(attempt.queued, joined(attempt.problems, " "),
                               attempt.isWorthAnother ? nextAttemptOf(attempt.queued, now) : std::nullopt);
        }
        alerts.forget(now - keptFor);
    });
    std::erase(problems, "");
    return problems;
}

std::string Announcer::serve(const Subscriber& subscriber, std::span<Attempt> attempts, const Settings& settings) {
    const std::string& key = subscriber.destination->key();
    std::vector<Attempt*> wanted;
    std::vector<Alert> alerts;
    for (Attempt& attempt : attempts) {
        if (subscriber.events.contains(attempt.queued.alert.event) && !attempt.queued.settled.contains(key)) {
            wanted.push_back(&attempt);
            alerts.push_back(attempt.queued.alert);
        }
    }
    if (wanted.empty()) {
        return {};
    }
    std::string problem;
    bool isSettled = true;
    try {
        std::ranges::for_each(audience_.secrets, secrets::prepare);
        settings.send(*subscriber.destination, Message::of(alerts), scopeOf(alerts.back()));
    } catch (const Fault& fault) {
        isSettled = dynamic_cast<const PassingFault*>(&fault) == nullptr;
        problem = secrets::conceal(concat(
            isSettled ? phrase("An alert was not sent. ") : phrase("An alert is waiting to be sent. "), fault.what()));
    }
    premises_.history.transaction([&] {
        for (Attempt* attempt : wanted) {
            attempt->isWorthAnother |= !isSettled;
            if (!problem.empty()) {
                attempt->problems.push_back(problem);
            }
            if (isSettled) {
                attempt->queued.settled.insert(key);
                premises_.history.alerts().noteSettled(attempt->queued);
            }
        }
    });
    return problem;
}

void Announcer::sendNow(const Destination& destination, const Alert& alert) const {
    const Settings settings = destination.isMail() ? Settings::load(premises_.folders.root) : Settings{};
    settings.send(destination, Message::of({&alert, 1}), scopeOf(alert));
}

} // namespace batchdesk
