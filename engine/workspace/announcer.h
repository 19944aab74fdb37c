#pragma once

#include "engine/workspace/premises.h"
#include "engine/workspace/settings.h"

namespace batchdesk {

/// Who hears of one job, besides those in the workspace's settings.
struct Audience {
    std::string job;
    std::vector<Hook> hooks{};
    /// The names of those that the hooks may use.
    std::vector<std::string> secrets{};
    /// False while the job file cannot be read. Its alerts are then kept for the hooks that it may have.
    bool isKnown = true;

    static Audience of(const Job& job) { return {.job = job.name, .hooks = job.hooks, .secrets = job.secrets}; }
};

/// Tells of the states that one job's dates come into, once for each change. Mail and webhooks go by way of a queue in
/// history, so that they outlast a crash or a server that is down, and so that several make one digest.
class Announcer {
public:
    Announcer(const Premises& premises, Audience audience) : premises_(premises), audience_(std::move(audience)) {}

    // These return false, and queue nothing, if it is no news or nobody listens.
    /// `state` is the run's, or Late.
    bool raise(const Run& run, DayState state);
    /// As `failed`, for a date that is due and cannot be run.
    bool raiseNotStarted(const Run& run);

    /// Whether or not it is news.
    void queue(const Alert& alert);
    /// Sends what is queued. Returns a sentence for each thing that did not get through.
    std::vector<std::string> deliver();
    /// For the hooks that come in the course of a run. Throws Fault.
    void sendNow(const Destination& destination, const Alert& alert) const;

private:
    struct Subscriber;
    struct Attempt;

    [[nodiscard]] bool hasListeners() const;
    bool queueIf(const std::function<bool(AlertStore&)>& isNews, const Run& run, std::optional<Event> event);
    /// Returns the problem, if there is one.
    std::string serve(const Subscriber& subscriber, std::span<Attempt> attempts, const Settings& settings);

    Premises premises_;
    Audience audience_;
};

} // namespace batchdesk
